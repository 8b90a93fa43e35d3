#pragma once

#include <memory>
#include <unordered_map>

#include "base/files.h"
#include "storage/sql/connection.h"

struct sqlite3;

namespace arcade {

class SqliteConnection final : public Connection {
public:
    enum class Access {
        read_write,
        read_only,
        /// Reads the main file alone and creates nothing beside it. Only for a file that nobody is writing.
        untouched,
    };

    SqliteConnection(const Path& file, Access access);
    ~SqliteConnection() override;

    void run_script(const std::string& sql) override;

private:
    Statement& prepared(const std::string& sql) override;
    void abort_transaction() noexcept override;

    sqlite3* handle_ = nullptr;
    std::unordered_map<std::string, std::unique_ptr<Statement>> statements_;
};

}  // namespace arcade
