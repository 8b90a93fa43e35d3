#pragma once

#include <optional>
#include <span>
#include <vector>

#include "games/blockshift/coach.h"

namespace arcade::blockshift {

/// The summary of an ended game. It points into the history that it was made from.
struct Review {
    /// The first board, the pushers and the refills. A giant counts as four.
    ColorCounts appeared{};
    Loot loot{};
    Combo best_combo = 0;
    int best_run = 0;
    std::vector<PlayedTurn> turns{};
    std::optional<Tip> tip{};
};

/// `history` is every step of a game, the start first.
Review review_of(std::span<const Step* const> history, int positions = coach_positions);

}  // namespace arcade::blockshift
