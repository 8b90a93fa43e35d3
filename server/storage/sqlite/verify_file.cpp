#include "storage/sql/verification.h"
#include "storage/sqlite/inspection.h"
#include "storage/sqlite/journal.h"

namespace arcade {

Result<Verified> verify_database(const Path& database, const Catalog& catalog, const ReportFault& report) {
    if (TRY(inspect_file(database, SqliteConnection::Access::read_only, released_migrations())) <
        released_migrations().size())
        return refuse(Code::conflict, "{} is in an older format; start the server on it once", database.string());

    SqliteConnection db{database, SqliteConnection::Access::read_only};
    db.run_script("PRAGMA temp_store = MEMORY; BEGIN");
    const std::vector<std::string> faults = structural_faults(db);
    for (const std::string& fault : faults) report("database: " + fault);
    // Rows cannot be trusted while pages are damaged.
    if (!faults.empty()) return Verified{.faults = std::ssize(faults)};

    Journal journal;
    return verify_rows(db, [&](StoredGame& game) { journal.complete(db, game); }, catalog, report);
}

}  // namespace arcade
