#pragma once

#include <optional>
#include <vector>

#include "games/match3/board.h"
#include "rules/runs.h"

namespace arcade::match3 {

struct Placed {
    Cell cell;
    Piece piece;
};

struct Blast {
    Placed bomb;
    Area covers;
    int wave;  ///< 1 for a bomb in a run, 2 for one that a blast of wave 1 hit, and so on.
};

/// Everything that one round does to a board, before anything falls.
struct Round {
    std::vector<Run> runs;
    std::vector<Blast> blasts{};
    std::vector<Placed> new_bombs{};
    /// What leaves the board, in reading order.
    std::vector<Placed> removed{};

    /// A piece that becomes a bomb counts as removed, though it stays.
    int pieces_counted() const { return static_cast<int>(removed.size() + new_bombs.size()); }
};

/// The round that this board's runs begin; with no runs, it does nothing. Only the pieces of `bomb_maker`, a swap
/// that has just been made, can become bombs.
Round find_round(const Board& board, std::optional<Swap> bomb_maker);

void carry_out(const Round& round, Board& board);

}  // namespace arcade::match3
