#include "games/blockshift/board.h"

#include <algorithm>

#include "rules/draws.h"

namespace arcade::blockshift {
namespace {

int neighbours_of_color(const Board& board, Cell cell, Color color) {
    return static_cast<int>(
        std::ranges::count_if(all_directions, [&](Direction way) { return has_color(board, cell + way, color); }));
}

bool would_connect_three(const Board& board, Cell empty, Color color) {
    const auto leads_to_a_pair = [&](Direction way) {
        return has_color(board, empty + way, color) && neighbours_of_color(board, empty + way, color) > 0;
    };
    return neighbours_of_color(board, empty, color) > 1 || std::ranges::any_of(all_directions, leads_to_a_pair);
}

}  // namespace

Cube::Cube(const Piece& piece, Cell cell) : Cube{piece.color} {
    if (piece.size == 1) return;
    const int quarter = (cell.y - piece.at.y) * giant_size + cell.x - piece.at.x;
    part_ = static_cast<Part>(static_cast<int>(Part::top_left) + quarter);
}

Piece Cube::piece(Cell cell) const {
    if (small()) return {cell, color_};
    const int quarter = static_cast<int>(part_) - static_cast<int>(Part::top_left);
    return {{cell.x - quarter % giant_size, cell.y - quarter / giant_size}, color_, giant_size};
}

Board random_board(int width, int height, int colors, Random& random) {
    Board board{width, height};
    for (const Cell cell : board.area()) {
        // Only the cubes above and to the left are there yet, so at least two of four colours are always allowed.
        Color color = random_color(random, colors);
        while (would_connect_three(board, cell, color)) color = random_color(random, colors);
        board[cell] = Cube{color};
    }
    return board;
}

std::optional<Piece> piece_at(const Board& board, Cell cell) {
    if (board[cell].empty()) return std::nullopt;
    return board[cell].piece(cell);
}

std::optional<Piece> take(Board& board, Cell cell) {
    const std::optional<Piece> piece = piece_at(board, cell);
    if (piece)
        for (const Cell covered : piece->cells()) board[covered] = {};
    return piece;
}

void put(Board& board, const Piece& piece) {
    for (const Cell cell : piece.cells()) board[cell] = Cube{piece, cell};
}

bool is_full(const Board& board) {
    return std::ranges::none_of(board.area(), [&](Cell cell) { return board[cell].empty(); });
}

std::vector<Cell> giants_on(const Board& board) {
    std::vector<Cell> giants;
    for (const Cell cell : board.area())
        if (board[cell].side() == giant_size) giants.push_back(cell);
    return giants;
}

}  // namespace arcade::blockshift
