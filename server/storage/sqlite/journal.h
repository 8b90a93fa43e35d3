#pragma once

#include <optional>
#include <span>
#include <string>
#include <unordered_map>
#include <vector>

#include "storage/records.h"

namespace arcade {

class Connection;

/// Every game's newest inputs, in one append-only table. The table has no index, so this class keeps one in memory,
/// and rebuilds it from the table at first use and after any rollback. For one connection, inside its transactions.
class Journal {
public:
    /// Rows more than `window` behind the newest are folded and deleted, which bounds the table.
    explicit Journal(int64_t window = 200'000) : window_{window} {}

    /// None if the game is gone or has ended.
    std::optional<Version> open_version(Connection& db, GameKey game);
    void add(Connection& db, GameKey game, Version version_before, std::span<const Entry> entries);

    /// Adds to a game, as read from `logs`, the entries that are not yet folded.
    void complete(Connection& db, StoredGame& game);

    /// Moves a game's entries into its row of `logs`.
    void fold(Connection& db, GameKey game);
    void fold_all(Connection& db);

private:
    struct Tail {
        Version version = 0;
        std::vector<int64_t> rows;
    };

    void refresh(Connection& db);
    void trim(Connection& db, int64_t last_old_row);
    static std::string entries_of(Connection& db, const Tail& tail);

    int64_t window_;
    std::unordered_map<GameKey, Tail> tails_;
    std::optional<int64_t> rollbacks_seen_;
};

}  // namespace arcade
