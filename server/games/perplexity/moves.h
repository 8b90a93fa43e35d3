#pragma once

#include <variant>

#include "base/result.h"
#include "games/perplexity/board.h"

namespace arcade::perplexity {

struct Swap {
    Cell from;
    Cell to;

    bool operator==(const Swap&) const = default;
};

/// Clockwise if positive, by at least one cell and less than a whole turn.
struct Spin {
    int ring = 0;
    int steps = 0;

    bool operator==(const Spin&) const = default;
};

using Move = std::variant<Swap, Spin>;
using Moves = std::vector<Move>;

/// The turn that brings index 0 to `index`, the short way round.
constexpr Spin spin_to(Cell cell) {
    const int size = ring_sizes[cell.ring];
    return {cell.ring, cell.index > size / 2 ? cell.index - size : cell.index};
}

enum class Obstacle { frozen, locked };

constexpr std::string_view name_of(Obstacle obstacle) {
    return obstacle == Obstacle::frozen ? "frozen" : "locked";
}

/// What keeps a ring from spinning.
std::optional<Obstacle> spin_block(const Board& board, int ring);

/// Says why the move is forbidden, if it is.
Result<> check(const Board& board, const Move& move);

/// Each swap and each turn of a ring, once, whatever the board.
const Moves& every_move();

/// The board before anything falls or vanishes.
Board shifted(const Board& board, const Move& move);

}  // namespace arcade::perplexity
