#pragma once

#include <array>
#include <span>

#include "games/biquadris/state.h"

namespace arcade::biquadris {

/// One player's statistics of an ended game.
struct Record {
    int blocks = 0;
    int rows = 0;
    int best_clear = 0;
    int blocks_cleared = 0;
    Level highest_level = 0;  ///< At which they dropped a block.
    int stars = 0;
    std::array<int, all_actions.size()> specials{};
    Points best_move_points = 0;
    size_t best_move_version = 0;
};

/// From every step of a game, the start first.
Record record_of(std::span<const Step* const> history, Seat seat);

}  // namespace arcade::biquadris
