#pragma once

#include "games/biquadris/block.h"
#include "rules/vocabulary.h"

namespace arcade::biquadris {

constexpr Points row_points(Level players_level, int rows) {
    return Points{players_level + rows} * (players_level + rows);
}

/// For a block whose last cell has gone.
constexpr Points block_points(Level made_at) {
    return Points{made_at + 1} * (made_at + 1);
}

}  // namespace arcade::biquadris
