#include "storage/secrets.h"

#include "base/crypto.h"
#include "storage/sql/connection.h"

namespace arcade {

std::string daily_secret(Database& database) {
    return database.write([](Connection& db) {
        db.execute("INSERT INTO settings VALUES ('daily_secret', ?) ON CONFLICT DO NOTHING", unpredictable_text(52));
        return db.value<std::string>("SELECT value FROM settings WHERE name = 'daily_secret'").value();
    });
}

}  // namespace arcade
