#pragma once

#include <optional>

#include "storage/sqlite/journal.h"

namespace arcade {

/// With the player in seat 1, and an empty log.
GameKey insert_game(Connection& db, const GameInfo& game, PlayerKey player);

std::optional<GameInfo> read_game_info(Connection& db, GameKey game);

/// With the log as far as it is folded, which is all of it once the game has ended.
std::optional<StoredGame> read_game(Connection& db, GameKey game);

/// Deletes a game with its log and results. Its players' standings must be off the boards already.
void delete_game(Connection& db, Journal& journal, GameKey game);

}  // namespace arcade
