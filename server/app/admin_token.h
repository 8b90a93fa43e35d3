#pragma once

#include <optional>
#include <string>

#include "base/files.h"
#include "storage/database.h"

namespace arcade {

/// BLOCKSHIFT_ADMIN_TOKEN or, without it, a file in the data folder or a row of the shared database.
class AdminToken {
public:
    explicit AdminToken(const Path& data_folder);
    explicit AdminToken(Database& shared);

    /// Makes one if it is needed and not there.
    Result<std::string> ensure() const;
    /// Empty if it has gone, and then no token is the admin's.
    std::string current() const;
    Result<std::string> rotate() const;
    /// The one that is kept, whatever the environment says.
    std::string stored() const;

private:
    Path file_;
    Database* shared_ = nullptr;
    std::optional<std::string> from_environment_;
};

}  // namespace arcade
