#include "games/perplexity/round.h"

#include <algorithm>
#include <cstdlib>
#include <utility>

namespace arcade::perplexity {
namespace {

/// In spokes, to either side.
constexpr int wedge_reach = 2;

Cells blast_area(Cell source, Special special) {
    return cells_where([&](Cell cell) {
        if (special == Special::ring) return cell.ring == source.ring;
        const int apart = std::abs(cell.spoke() - source.spoke());
        return std::min(apart, spoke_count - apart) <= wedge_reach;
    });
}

Special special_earned(const Group& group) {
    if (group.cells.size() >= 5) return Special::ring;
    return group.cells.size() == 4 ? Special::wedge : Special::none;
}

/// Sets off the special tiles that the round hits, then those that their blasts hit, and so on, and lists what goes.
void set_off(const Board& board, Round& round) {
    PerCell<bool> hit;
    const auto strike = [&](const Cells& cells, int wave) {
        for (const Cell cell : cells) {
            if (!board[cell] || std::exchange(hit[cell], true) || board[cell]->special == Special::none) continue;
            round.blasts.push_back({{cell, *board[cell]}, blast_area(cell, board[cell]->special), wave});
        }
    };
    for (const Group& group : round.groups) strike(group.cells, 1);
    if (round.strike) strike(round.strike->covers, 1);
    // NOLINTNEXTLINE(modernize-loop-convert): the list grows as the chain spreads, so each blast is copied out.
    for (size_t next = 0; next < round.blasts.size(); ++next) {
        const Blast blast = round.blasts[next];
        strike(blast.covers, blast.wave + 1);
    }

    for (const NewSpecial& made : round.made) hit[made.placed.cell] = false;
    for (const Cell cell : all_cells)
        if (hit[cell]) round.removed.push_back({cell, *board[cell]});
}

}  // namespace

Round find_round(const Board& board, bool makes_specials) {
    Round round{.groups = find_groups(board)};
    for (const Group& group : round.groups) {
        const Special special = makes_specials ? special_earned(group) : Special::none;
        if (special == Special::none) continue;
        round.made.push_back({{group.cells.front(), Tile{group.color, special}}, group.cells});
    }
    set_off(board, round);
    return round;
}

Round strike_round(const Board& board, Power power, Cell target) {
    Cells covers = power == Power::bomb ? neighbours(target) : Cells{};
    covers.insert(covers.begin(), target);
    Round round{.strike = Strike{power, target, std::move(covers)}};
    set_off(board, round);
    return round;
}

void carry_out(const Round& round, Board& board) {
    for (const Placed& gone : round.removed) board[gone.cell].reset();
    for (const NewSpecial& made : round.made) board[made.placed.cell] = made.placed.tile;
}

}  // namespace arcade::perplexity
