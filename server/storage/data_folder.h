#pragma once

#include "base/files.h"
#include "base/result.h"
#include "storage/sqlite/schema.h"

namespace arcade {

inline Path database_in(const Path& folder) {
    return folder / "blockshift.db";
}

/// The sole right to change a data folder. Every error says what to do, and leaves the files as they were.
class DataFolder {
public:
    /// Makes the folder if need be.
    static Result<DataFolder> claim(const Path& folder);

    /// Creates the database, or checks it and brings it up to date, after a backup.
    Result<> prepare_database(Migrations migrations = released_migrations()) const;

    /// Checks a backup thoroughly and puts it in place. Returns where the old database went, if there was one.
    Result<std::optional<Path>> restore(const Path& backup) const;

private:
    DataFolder(Path folder, Descriptor lock) : folder_{std::move(folder)}, lock_{std::move(lock)} {}

    Path folder_;
    Descriptor lock_;
};

/// Writes a consistent copy of a database, which a server may be using.
Result<> back_up(const Path& database, const Path& copy, Migrations migrations = released_migrations());

}  // namespace arcade
