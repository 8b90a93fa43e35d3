#pragma once

#include "games/perplexity/voyage/state.h"

// Both of these search, within a budget.
namespace arcade::perplexity {

/// The shortest solution that can be found from here, or none. Refuses unless the game has paid for a hint.
Result<Moves> hinted_solution(const VoyageState& state);

/// The greedy bot plays the first solution that it finds, and takes a move back if it finds none. The random bot
/// wanders, and now and then starts again and does the same, so that its games end.
std::vector<VoyageInput> bot_inputs(const VoyageState& state, Bot bot, Random& random);

}  // namespace arcade::perplexity
