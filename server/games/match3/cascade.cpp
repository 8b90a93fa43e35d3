#include "games/match3/cascade.h"

#include <algorithm>

#include "games/match3/scoring.h"
#include "rules/gravity.h"

namespace arcade::match3 {
namespace {

void score(Step& move, Round round, Combo combo) {
    State& state = move.state;
    const Settings& settings = state.settings;
    const Points points = std::min(round_points(round, combo, settings), max_score - state.score);
    state.score += points;
    carry_out(round, state.board);
    move.events.emplace_back(
        Scored{settings.score_time, std::move(round), combo, multiplier_percent(combo, settings), points, state.score});
}

void fall(Step& move) {
    State& state = move.state;
    Fell fell{state.settings.fall_time};
    drop(state.board, [&](Cell from, Cell to) { fell.drops.push_back({from, to}); });
    refill(state.board, [&](Cell cell) {
        fell.spawns.push_back({cell, Piece{state.refills.next()}});
        return fell.spawns.back().piece;
    });
    move.events.emplace_back(std::move(fell));
}

}  // namespace

Round first_round(const State& state, Swap swap) {
    Board board = state.board;
    exchange(board, swap);
    return find_round(board, state.settings.variant == Variant::bombs ? std::optional{swap} : std::nullopt);
}

void cascade(Step& move, Swap swap) {
    Round round = first_round(move.state, swap);
    exchange(move.state.board, swap);
    Combo combo = 1;
    for (int rounds = 0; rounds < max_rounds && !round.runs.empty(); ++rounds) {
        score(move, std::move(round), combo);
        fall(move);
        round = find_round(move.state.board, std::nullopt);
        combo += static_cast<int>(round.runs.size());
    }
}

}  // namespace arcade::match3
