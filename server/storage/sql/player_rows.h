#pragma once

#include <optional>
#include <string_view>

#include "storage/player_store.h"

namespace arcade {

/// None for no key, or a player who is gone.
std::optional<Player> read_player(Connection& db, std::optional<PlayerKey> player);
std::optional<Player> read_player_by_id(Connection& db, std::string_view id);

/// Also brings the tables into line.
void change_player(Connection& db, PlayerKey player, const PlayerChange& change);

}  // namespace arcade
