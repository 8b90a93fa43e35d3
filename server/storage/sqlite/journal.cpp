#include "storage/sqlite/journal.h"

#include <algorithm>

#include "storage/sql/connection.h"

namespace arcade {

std::optional<Version> Journal::open_version(Connection& db, GameKey game) {
    refresh(db);
    if (const auto tail = tails_.find(game); tail != tails_.end()) return tail->second.version;
    return db.value<Version>("SELECT version FROM logs WHERE game = ? AND digest IS NULL", game);
}

void Journal::add(Connection& db, GameKey game, Version version_before, std::span<const Entry> entries) {
    refresh(db);
    Tail& tail = tails_[game];
    tail.version = version_before + std::ssize(entries);
    const int64_t row = db.insert("INSERT INTO journal (game, version, entries) VALUES (?, ?, ?)", game, tail.version,
                                  encode_log(entries));
    tail.rows.push_back(row);

    // Small steps keep any one commit short.
    const int64_t step = std::min<int64_t>(window_, 256);
    if (row > window_ && row % step == 0) trim(db, row - window_);
}

void Journal::complete(Connection& db, StoredGame& game) {
    refresh(db);
    if (const auto tail = tails_.find(game.info.key); tail != tails_.end()) {
        game.version = tail->second.version;
        game.log += entries_of(db, tail->second);
    }
}

void Journal::fold(Connection& db, GameKey game) {
    refresh(db);
    const auto tail = tails_.extract(game);
    if (!tail) return;
    db.execute("UPDATE logs SET version = ?, entries = entries || ? WHERE game = ?", tail.mapped().version,
               entries_of(db, tail.mapped()), game);
    if (tails_.empty()) db.execute("DELETE FROM journal");
}

void Journal::fold_all(Connection& db) {
    refresh(db);
    while (!tails_.empty()) fold(db, tails_.begin()->first);
}

void Journal::refresh(Connection& db) {
    if (rollbacks_seen_ == db.rollbacks()) return;
    tails_.clear();
    Query live = db.query(R"(
        SELECT journal.key, journal.game, journal.version FROM journal CROSS JOIN logs USING (game)
        WHERE journal.version > logs.version ORDER BY journal.key)");
    for (int64_t row = 0, game = 0, version = 0; live.next(row, game, version);) {
        tails_[game].version = version;
        tails_[game].rows.push_back(row);
    }
    rollbacks_seen_ = db.rollbacks();
}

void Journal::trim(Connection& db, int64_t last_old_row) {
    for (const GameKey game : db.column<GameKey>("SELECT game FROM journal WHERE key <= ?", last_old_row)) {
        const auto tail = tails_.find(game);
        if (tail != tails_.end() && tail->second.rows.front() <= last_old_row) fold(db, game);
    }
    db.execute("DELETE FROM journal WHERE key <= ?", last_old_row);
}

std::string Journal::entries_of(Connection& db, const Tail& tail) {
    std::string entries;
    for (const int64_t row : tail.rows)
        entries += db.value<std::string>("SELECT entries FROM journal WHERE key = ?", row).value_or("");
    return entries;
}

}  // namespace arcade
