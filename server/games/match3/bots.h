#pragma once

#include <vector>

#include "games/match3/inputs.h"
#include "games/match3/state.h"

namespace arcade::match3 {

/// The next input, or none when there is nothing to do but wait. The greedy bot takes the swap whose first round
/// scores most. Neither bot pauses or resumes, and neither sees the refills.
std::vector<Input> bot_inputs(const State& state, Bot bot, Random& random);

}  // namespace arcade::match3
