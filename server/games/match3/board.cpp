#include "games/match3/board.h"

#include <cstdlib>
#include <utility>

#include "games/match3/swaps.h"
#include "rules/draws.h"
#include "rules/runs.h"

namespace arcade::match3 {
namespace {

/// How many pieces of the colour lie in an unbroken line beyond the cell.
int reach(const Board& board, Cell cell, Direction way, Color color) {
    int count = 0;
    for (cell = cell + way; has_color(board, cell, color); cell = cell + way) ++count;
    return count;
}

Board board_without_runs(int width, int height, int colors, Random& random) {
    Board board{width, height};
    for (const Cell cell : board.area()) {
        const auto completes_a_run = [&](Color color) {
            return reach(board, cell, leftwards, color) + 1 >= shortest_run ||
                   reach(board, cell, upwards, color) + 1 >= shortest_run;
        };
        Color color = random_color(random, colors);
        while (completes_a_run(color)) color = random_color(random, colors);
        board[cell] = Piece{color};
    }
    return board;
}

}  // namespace

bool are_neighbours(Cell one, Cell other) {
    return std::abs(one.x - other.x) + std::abs(one.y - other.y) == 1;
}

void exchange(Board& board, Swap swap) {
    std::swap(board[swap.from], board[swap.to]);
}

Board random_board(int width, int height, int colors, Random& random) {
    Board board = board_without_runs(width, height, colors, random);
    while (legal_swaps(board).empty()) board = board_without_runs(width, height, colors, random);
    return board;
}

}  // namespace arcade::match3
