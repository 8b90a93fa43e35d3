#include "storage/secrets.h"

#include "base/crypto.h"
#include "storage/sqlite/connection.h"

namespace arcade {

std::string daily_secret(Database& database) {
    return database.write([](Connection& db) {
        db.execute("INSERT OR IGNORE INTO settings VALUES ('daily_secret', ?)", unpredictable_text(52));
        return db.value<std::string>("SELECT value FROM settings WHERE name = 'daily_secret'").value();
    });
}

}  // namespace arcade
