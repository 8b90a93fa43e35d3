#include "games/perplexity/board.h"

#include "games/perplexity/groups.h"
#include "rules/draws.h"

namespace arcade::perplexity {

Cells Board::occupied() const {
    return cells_where([this](Cell cell) { return tiles[cell].has_value(); });
}

Cells Board::locked() const {
    return cells_where([this](Cell cell) { return is_locked(cell); });
}

ColorCounts Board::color_counts() const {
    ColorCounts counts;
    for (const Cell cell : all_cells)
        if (tiles[cell]) ++counts[tiles[cell]->color];
    return counts;
}

Board random_board(int colors, Random& random) {
    Board board;
    for (const Cell cell : all_cells) {
        // At most three of its neighbours have been dealt, so one of four colours always fits.
        while (!board[cell] || std::ssize(cluster_at(board, cell)) >= smallest_group)
            board[cell] = Tile{random_color(random, colors)};
    }
    return board;
}

}  // namespace arcade::perplexity
