#include "games/match3/bots.h"

#include "games/match3/cascade.h"
#include "games/match3/scoring.h"
#include "games/match3/swaps.h"

namespace arcade::match3 {
namespace {

std::vector<Swap> richest_swaps(const State& state) {
    std::vector<Swap> richest;
    Points most = 0;
    for (const Swap swap : legal_swaps(state.board)) {
        const Points points = round_points(first_round(state, swap), 1, state.settings);
        if (points > most) richest.clear();
        most = std::max(most, points);
        if (points == most) richest.push_back(swap);
    }
    return richest;
}

}  // namespace

std::vector<Input> bot_inputs(const State& state, Bot bot, Random& random) {
    if (state.time.is(Phase::ready)) return {Start{}};
    if (!state.time.has_time_for_a_move()) return {};
    const std::vector<Swap> swaps = bot == Bot::greedy ? richest_swaps(state) : legal_swaps(state.board);
    return {random.pick(swaps)};
}

}  // namespace arcade::match3
