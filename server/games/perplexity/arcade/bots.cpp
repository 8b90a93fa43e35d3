#include "games/perplexity/arcade/bots.h"

#include "games/perplexity/arcade/play.h"

namespace arcade::perplexity {
namespace {

/// Now and then one that is turned back.
Move random_move(const Board& board, Random& random) {
    const bool is_careless = random.below(8) == 0;
    Move move = random.pick(every_move());
    while (!is_careless && !makes_a_group(board, move)) move = random.pick(every_move());
    return move;
}

Move richest_move(const Board& board, Random& random) {
    Moves richest;
    int most = 0;
    for (const Move& move : every_move()) {
        const int tiles = find_round(shifted(board, move), true).tiles_counted();
        if (tiles > most) richest.clear();
        most = std::max(most, tiles);
        if (tiles == most) richest.push_back(move);
    }
    return random.pick(richest);
}

}  // namespace

std::vector<ArcadeInput> bot_inputs(const ArcadeState& state, Bot bot, Random& random) {
    if (state.time.is(Phase::ready)) return {Start{}};
    if (!state.time.has_time_for_a_move()) return {};
    if (!state.tray.held().empty() && (bot == Bot::greedy || random.below(4) == 0)) {
        const Power power = random.pick(state.tray.held());
        return {UsePower{power, strikes(power) ? std::optional{random.pick(all_cells)} : std::nullopt}};
    }
    return {bot == Bot::greedy ? richest_move(state.board, random) : random_move(state.board, random)};
}

}  // namespace arcade::perplexity
