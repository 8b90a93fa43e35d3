#pragma once

#include "games/perplexity/events.h"
#include "rules/best_move.h"

namespace arcade::perplexity {

/// An ended game's statistics.
struct Review {
    int swaps = 0;
    int spins = 0;
    int turned_back = 0;
    int undos = 0;
    int powers_used = 0;
    ColorCounts removed{};
    int best_cascade = 0;
    int best_group = 0;
    int specials_made = 0;
    int best_chain = 0;  ///< The most special tiles that went off in one round.
    BestMove best_move{};

    /// Counts in the events that led to a version.
    void note(size_t version, const Events& events);
};

}  // namespace arcade::perplexity
