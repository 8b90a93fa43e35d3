#include "games/match3/board.h"

#include <cstdlib>
#include <utility>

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

/// Whether the piece would be in a run after one step that way. The cell that it leaves has another colour by then.
bool steps_into_a_run(const Board& board, Cell from, Direction way) {
    const Color color = board[from].color();
    const Cell to = from + way;
    const int ahead = reach(board, to, way, color);
    const int across = reach(board, to, {way.dy, way.dx}, color) + reach(board, to, {-way.dy, -way.dx}, color);
    return ahead + 1 >= shortest_run || across + 1 >= shortest_run;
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

bool makes_a_run(const Board& board, Swap swap) {
    if (board[swap.from].color() == board[swap.to].color()) return false;
    const Direction way{swap.to.x - swap.from.x, swap.to.y - swap.from.y};
    return steps_into_a_run(board, swap.from, way) || steps_into_a_run(board, swap.to, {-way.dx, -way.dy});
}

std::vector<Swap> legal_swaps(const Board& board) {
    std::vector<Swap> swaps;
    for (const Cell cell : board.area())
        for (const Direction way : {rightwards, downwards})
            if (board.contains(cell + way) && makes_a_run(board, {cell, cell + way}))
                swaps.push_back({cell, cell + way});
    return swaps;
}

Board random_board(int width, int height, int colors, Random& random) {
    Board board = board_without_runs(width, height, colors, random);
    while (legal_swaps(board).empty()) board = board_without_runs(width, height, colors, random);
    return board;
}

}  // namespace arcade::match3
