#include "storage/sqlite/journalled_logs.h"

#include "storage/sql/connection.h"
#include "storage/sql/game_rows.h"

namespace arcade {

JournalledLogs::JournalledLogs(Database& database, Calendar calendar, Journal journal)
    : LogStore{database, calendar}, database_{database}, journal_{std::move(journal)} {
    database_.write([this](Connection& db) { journal_.fold_all(db); });
}

JournalledLogs::~JournalledLogs() {
    try {
        database_.write([this](Connection& db) { journal_.fold_all(db); });
    } catch (const StoreError&) {  // NOLINT(bugprone-empty-catch): the next start folds what is left.
    }
}

std::optional<StoredGame> JournalledLogs::load(GameKey game) {
    auto stored = database_.read([&](Connection& db) { return read_game(db, game); });
    if (!stored || stored->info.status != Status::playing) return stored;
    // Only the writer knows where in the journal the newest entries are.
    database_.write([&](Connection& db) {
        // A long log is read again here, at everyone's expense, only if it was folded in between.
        if (db.value<Version>("SELECT version FROM logs WHERE game = ?", game) != stored->version)
            stored = read_game(db, game);
        else
            stored->info = read_game_info(db, game).value();
        if (stored) journal_.complete(db, *stored);
    });
    return stored;
}

void JournalledLogs::append(Append append, std::function<void(Appended)> done) {
    const auto verdict = std::make_shared<Appended>(Appended::failed);
    database_.submit({
        .run = [this, verdict, append = std::move(append)](Connection& db) { *verdict = write(db, append); },
        .done = [verdict, done = std::move(done)](const auto& failure) { done(failure ? Appended::failed : *verdict); },
    });
}

void JournalledLogs::release(GameKey game) {
    database_.submit({.run = [this, game](Connection& db) { journal_.fold(db, game); }, .done = {}});
}

Appended JournalledLogs::write(Connection& db, const Append& append) {
    if (journal_.open_version(db, append.game) != append.expected_version) return Appended::conflict;
    journal_.add(db, append.game, append.expected_version, append.entries);
    record(db, append);
    return Appended::committed;
}

}  // namespace arcade
