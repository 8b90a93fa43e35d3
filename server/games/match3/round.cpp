#include "games/match3/round.h"

#include <algorithm>

namespace arcade::match3 {
namespace {

Area blast_area(const Board& board, Cell cell, Bomb bomb) {
    if (bomb == Bomb::row) return {{0, cell.y}, board.width(), 1};
    if (bomb == Bomb::column) return {{cell.x, 0}, 1, board.height()};
    const Cell first{std::max(cell.x - 1, 0), std::max(cell.y - 1, 0)};
    const Cell last{std::min(cell.x + 1, board.width() - 1), std::min(cell.y + 1, board.height() - 1)};
    return {first, last.x - first.x + 1, last.y - first.y + 1};
}

std::optional<Bomb> bomb_earned(Cell cell, Swap swap, const std::vector<Run>& runs) {
    const auto holds_it = [&](const Run& run) { return run.cells.contains(cell); };
    if (std::ranges::count_if(runs, holds_it) > 1) return Bomb::block;
    const auto run = std::ranges::find_if(runs, holds_it);
    if (run == runs.end() || run->length() == shortest_run) return std::nullopt;
    return swap.vertical() ? Bomb::row : Bomb::column;
}

/// Sets off the bombs in the runs, then those that their blasts hit, and so on. Returns every cell that is hit.
Grid<bool> set_off(const Board& board, Round& round) {
    Grid<bool> hit{board.width(), board.height()};
    const auto strike = [&](Area area, int wave) {
        for (const Cell cell : area) {
            if (std::exchange(hit[cell], true)) continue;
            if (const auto bomb = board[cell].bomb())
                round.blasts.push_back({{cell, board[cell]}, blast_area(board, cell, *bomb), wave});
        }
    };
    for (const Run& run : round.runs) strike(run.cells, 1);
    // NOLINTNEXTLINE(modernize-loop-convert): the list grows as the chain spreads.
    for (size_t next = 0; next < round.blasts.size(); ++next)
        strike(round.blasts[next].covers, round.blasts[next].wave + 1);
    return hit;
}

}  // namespace

Round find_round(const Board& board, std::optional<Swap> bomb_maker) {
    Round round{find_runs(board)};
    if (round.runs.empty()) return round;
    Grid<bool> vanishes = set_off(board, round);
    if (bomb_maker) {
        for (const Cell cell : {bomb_maker->from, bomb_maker->to}) {
            const auto bomb = bomb_earned(cell, *bomb_maker, round.runs);
            if (!bomb) continue;
            round.new_bombs.push_back({cell, Piece{board[cell].color(), bomb}});
            vanishes[cell] = false;
        }
    }
    for (const Cell cell : board.area())
        if (vanishes[cell]) round.removed.push_back({cell, board[cell]});
    return round;
}

void carry_out(const Round& round, Board& board) {
    for (const Placed& gone : round.removed) board[gone.cell] = {};
    for (const Placed& bomb : round.new_bombs) board[bomb.cell] = bomb.piece;
}

}  // namespace arcade::match3
