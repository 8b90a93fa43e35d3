#include "storage/sqlite/connection.h"

#include <sqlite3.h>

namespace arcade {
namespace {

constexpr int busy_timeout_ms = 2000;

void expect_ok(sqlite3* handle, int status) {
    if (status != SQLITE_OK) throw StoreError{sqlite3_errmsg(handle)};
}

std::string uri_of(const Path& file, Connection::Access access) {
    std::string uri = "file:";
    for (const char byte : file.string()) uri += fmt::format("%{:02X}", static_cast<unsigned char>(byte));
    return access == Connection::Access::untouched ? uri + "?immutable=1" : uri;
}

}  // namespace

Query::~Query() {
    sqlite3_reset(statement_);
    sqlite3_clear_bindings(statement_);
}

bool Query::step() {
    const int status = sqlite3_step(statement_);
    if (status != SQLITE_ROW && status != SQLITE_DONE) expect_ok(sqlite3_db_handle(statement_), status);
    return status == SQLITE_ROW;
}

void Query::bind(int parameter, std::nullopt_t /*none*/) {
    expect_ok(sqlite3_db_handle(statement_), sqlite3_bind_null(statement_, parameter));
}

void Query::bind(int parameter, int64_t number) {
    expect_ok(sqlite3_db_handle(statement_), sqlite3_bind_int64(statement_, parameter, number));
}

void Query::bind(int parameter, std::string_view text) {
    // A null pointer would bind NULL.
    const char* const bytes = text.empty() ? "" : std::to_address(text.begin());
    expect_ok(sqlite3_db_handle(statement_),
              sqlite3_bind_text64(statement_, parameter, bytes, text.size(), SQLITE_TRANSIENT, SQLITE_UTF8));
}

void Query::bind(int parameter, const Blob& blob) {
    expect_ok(sqlite3_db_handle(statement_),
              sqlite3_bind_blob64(statement_, parameter, blob.bytes.data(), blob.bytes.size(), SQLITE_TRANSIENT));
}

bool Query::is_null(int column) const {
    return sqlite3_column_type(statement_, column) == SQLITE_NULL;
}

int64_t Query::integer(int column) const {
    return sqlite3_column_int64(statement_, column);
}

void Query::read(int column, std::string& text) const {
    const auto* const bytes = static_cast<const char*>(sqlite3_column_blob(statement_, column));
    text.assign(bytes ? bytes : "", sqlite3_column_bytes(statement_, column));
}

void Query::read(int column, Status& status) const {
    std::string name;
    read(column, name);
    const Result<Status> parsed = parse_status(name);
    if (!parsed) throw StoreError{parsed.error().message};
    status = *parsed;
}

void Query::read(int column, Opponent& opponent) const {
    std::string name;
    read(column, name);
    const Result<Opponent> parsed = parse_opponent(name);
    if (!parsed) throw StoreError{parsed.error().message};
    opponent = *parsed;
}

Connection::Connection(const Path& file, Access access) {
    const int rights = access == Access::read_write ? SQLITE_OPEN_READWRITE | SQLITE_OPEN_CREATE : SQLITE_OPEN_READONLY;
    const int status = sqlite3_open_v2(uri_of(file, access).c_str(), &handle_,
                                       rights | SQLITE_OPEN_URI | SQLITE_OPEN_NOMUTEX, nullptr);
    if (status != SQLITE_OK) {
        sqlite3_close(handle_);
        throw StoreError{sqlite3_errstr(status)};
    }
    sqlite3_busy_timeout(handle_, busy_timeout_ms);
}

Connection::~Connection() {
    for (const auto& [sql, statement] : statements_) sqlite3_finalize(statement);
    sqlite3_close(handle_);
}

void Connection::run_script(const std::string& sql) {
    expect_ok(handle_, sqlite3_exec(handle_, sql.c_str(), nullptr, nullptr, nullptr));
}

void Connection::roll_back() noexcept {
    ++rollbacks_;
    // After some errors SQLite has already rolled back.
    if (sqlite3_get_autocommit(handle_) == 0) sqlite3_exec(handle_, "ROLLBACK", nullptr, nullptr, nullptr);
}

sqlite3_stmt* Connection::prepared(const std::string& sql) {
    sqlite3_stmt*& statement = statements_[sql];
    if (!statement)
        expect_ok(handle_,
                  sqlite3_prepare_v3(handle_, sql.c_str(), -1, SQLITE_PREPARE_PERSISTENT, &statement, nullptr));
    return statement;
}

int64_t Connection::changes() const {
    return sqlite3_changes64(handle_);
}

int64_t Connection::last_key() const {
    return sqlite3_last_insert_rowid(handle_);
}

}  // namespace arcade
