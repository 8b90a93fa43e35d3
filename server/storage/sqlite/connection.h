#pragma once

#include <concepts>
#include <cstdint>
#include <optional>
#include <string>
#include <string_view>
#include <unordered_map>
#include <vector>

#include "base/calendar.h"
#include "base/files.h"
#include "match/match.h"
#include "storage/store_error.h"

struct sqlite3;
struct sqlite3_stmt;

namespace arcade {

struct Blob {
    std::string bytes;
};

/// The rows of one statement, read in order. Every failure throws StoreError.
class Query {
public:
    Query(const Query&) = delete;
    Query& operator=(const Query&) = delete;
    ~Query();

    /// Reads the next row's columns into the fields. False when no row is left.
    bool next(auto&... fields) {
        if (!step()) return false;
        [[maybe_unused]] int column = 0;
        (read(column++, fields), ...);
        return true;
    }

private:
    friend class Connection;

    Query(sqlite3_stmt* statement, const auto&... arguments) : statement_{statement} {
        [[maybe_unused]] int parameter = 1;
        (bind(parameter++, arguments), ...);
    }

    bool step();

    void bind(int parameter, std::nullopt_t /*none*/);
    void bind(int parameter, int64_t number);
    void bind(int parameter, std::string_view text);
    void bind(int parameter, const Blob& blob);
    void bind(int parameter, Timestamp time) { bind(parameter, time.time_since_epoch().count()); }
    void bind(int parameter, Day day) { bind(parameter, day.time_since_epoch().count()); }
    void bind(int parameter, Status status) { bind(parameter, name_of(status)); }
    void bind(int parameter, Opponent opponent) { bind(parameter, name_of(opponent)); }
    template <class T>
    void bind(int parameter, const std::optional<T>& maybe) {
        if (maybe)
            bind(parameter, *maybe);
        else
            bind(parameter, std::nullopt);
    }

    bool is_null(int column) const;
    int64_t integer(int column) const;
    void read(int column, std::string& text) const;
    void read(int column, Status& status) const;
    void read(int column, Opponent& opponent) const;
    void read(int column, Blob& blob) const { read(column, blob.bytes); }
    void read(int column, Timestamp& time) const { time = Timestamp{Millis{integer(column)}}; }
    void read(int column, Day& day) const { day = Day{std::chrono::days{integer(column)}}; }
    template <std::integral Integer>
    void read(int column, Integer& number) const {
        number = static_cast<Integer>(integer(column));
    }
    template <class T>
    void read(int column, std::optional<T>& maybe) const {
        if (is_null(column))
            maybe.reset();
        else
            read(column, maybe.emplace());
    }

    sqlite3_stmt* statement_;
};

/// One SQLite connection, for one thread at a time. It keeps each statement prepared. Values only ever reach SQL as
/// bound arguments.
class Connection {
public:
    enum class Access {
        read_write,
        read_only,
        /// Reads the main file alone and creates nothing beside it. Only for a file that nobody is writing.
        untouched,
    };

    Connection(const Path& file, Access access);
    Connection(const Connection&) = delete;
    Connection& operator=(const Connection&) = delete;
    ~Connection();

    Query query(const std::string& sql, const auto&... arguments) { return Query{prepared(sql), arguments...}; }

    /// The first column of the first row, unless there is none or it is null.
    template <class T>
    std::optional<T> value(const std::string& sql, const auto&... arguments) {
        std::optional<T> first;
        query(sql, arguments...).next(first);
        return first;
    }

    /// The first column of every row.
    template <class T>
    std::vector<T> column(const std::string& sql, const auto&... arguments) {
        std::vector<T> all;
        Query rows = query(sql, arguments...);
        for (T item{}; rows.next(item);) all.push_back(item);
        return all;
    }

    /// Returns how many rows changed.
    int64_t execute(const std::string& sql, const auto&... arguments) {
        query(sql, arguments...).next();
        return changes();
    }

    /// Returns the new row's key.
    int64_t insert(const std::string& sql, const auto&... arguments) {
        execute(sql, arguments...);
        return last_key();
    }

    void run_script(const std::string& sql);

    /// Ends any open transaction, keeping none of it.
    void roll_back() noexcept;
    /// Rises with each `roll_back`, so that a cache can tell that it may be wrong.
    int64_t rollbacks() const { return rollbacks_; }

private:
    sqlite3_stmt* prepared(const std::string& sql);
    int64_t changes() const;
    int64_t last_key() const;

    sqlite3* handle_ = nullptr;
    std::unordered_map<std::string, sqlite3_stmt*> statements_;
    int64_t rollbacks_ = 0;
};

}  // namespace arcade
