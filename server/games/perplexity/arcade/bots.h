#pragma once

#include "games/perplexity/arcade/state.h"

namespace arcade::perplexity {

/// The next input, or none when there is nothing to do but wait. The greedy bot takes the move whose first round
/// removes most, and uses each power at once. Neither bot pauses, and neither sees the refills.
std::vector<ArcadeInput> bot_inputs(const ArcadeState& state, Bot bot, Random& random);

}  // namespace arcade::perplexity
