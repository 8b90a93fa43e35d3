#pragma once

#include "games/perplexity/board.h"

namespace arcade::perplexity {

inline constexpr int smallest_group = 3;

struct Group {
    Color color;
    Cells cells;  ///< In order, so the first is the innermost.
};

/// A tile, and all of its colour that are connected to it.
Cells cluster_at(const Board& board, Cell start);

bool has_group(const Board& board);

/// In the order of their innermost cells.
std::vector<Group> find_groups(const Board& board);

}  // namespace arcade::perplexity
