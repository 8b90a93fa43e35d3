#pragma once

#include <cstdint>

#include "games/perplexity/moves.h"

namespace arcade::perplexity {

/// Moves tried. Searches are bounded by this and never by time, so they give the same answer on every machine.
using Effort = int64_t;

/// No search looks deeper.
inline constexpr int longest_solution = 24;

struct SearchLimits {
    Effort budget;
    int max_moves = longest_solution;
    /// A solution this short ends the search.
    int good_enough = 0;
    bool with_spins = true;
};

struct Solution {
    /// The shortest that was found; empty if none was.
    Moves moves{};
    /// Every shorter line within `max_moves` has been ruled out.
    bool exhaustive = false;
    Effort effort = 0;
};

/// Looks for a way to clear a Voyage board, depth first. It deepens in two ways: by the number of moves, and by how
/// many of them may be quiet, making no group. So solutions that a person would find come early, and the rest of the
/// budget goes on showing that none is shorter.
Solution solve(const Board& board, const SearchLimits& limits);

}  // namespace arcade::perplexity
