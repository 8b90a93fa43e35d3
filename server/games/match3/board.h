#pragma once

#include <array>
#include <cstdint>
#include <optional>
#include <string_view>

#include "rules/grid.h"
#include "rules/random.h"

namespace arcade::match3 {

/// Named for what its blast covers.
enum class Bomb : uint8_t { row, column, block };

constexpr std::string_view name_of(Bomb bomb) {
    return std::array{"row", "column", "block"}[static_cast<size_t>(bomb)];
}

/// What one cell holds. Only in the middle of a round is it ever empty.
class Piece {
public:
    Piece() = default;
    explicit Piece(Color color, std::optional<Bomb> bomb = std::nullopt) : color_{color}, side_{1}, bomb_{bomb} {}

    bool empty() const { return side_ == 0; }
    int side() const { return side_; }
    Color color() const { return color_; }
    std::optional<Bomb> bomb() const { return bomb_; }

    bool operator==(const Piece&) const = default;

private:
    Color color_{};
    uint8_t side_ = 0;
    std::optional<Bomb> bomb_;
};

using Board = Grid<Piece>;

struct Swap {
    Cell from;
    Cell to;

    bool vertical() const { return from.x == to.x; }
    bool operator==(const Swap&) const = default;
};

bool are_neighbours(Cell one, Cell other);
void exchange(Board& board, Swap swap);

/// It has no run, and at least one legal swap.
Board random_board(int width, int height, int colors, Random& random);

}  // namespace arcade::match3
