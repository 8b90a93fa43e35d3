#pragma once

#include "storage/database.h"
#include "storage/sqlite/journal.h"
#include "storage/store.h"

namespace arcade {

/// Games' logs in the database, and whatever deletes them.
class LogStore final : public Store {
public:
    /// Folds what a crash left in the journal.
    LogStore(Database& database, Calendar calendar, Journal journal = Journal{});
    /// Folds the journal, which also waits for every job that refers to this object.
    ~LogStore() override;

    std::optional<StoredGame> load(GameKey game) override;
    void append(Append append, std::function<void(Appended)> done) override;
    void keep_waiting(GameKey game, Timestamp until) override;
    void release(GameKey game) override;
    void set_aside(GameKey game) override;

    /// Deletes a player with everything of theirs. A game that they shared keeps an anonymous seat.
    void erase_player(PlayerKey player);

    /// Deletes up to `limit` games, and as many players, made before the cutoff and never given an input.
    /// Returns how many went.
    int64_t clear_unplayed(Timestamp cutoff, int limit);

private:
    Appended write(Connection& db, const Append& append);
    void end_game(Connection& db, const Append& append);

    Database& database_;
    Calendar calendar_;
    Journal journal_;  ///< Only the database's writer touches it.
};

}  // namespace arcade
