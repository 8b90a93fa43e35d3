#pragma once

#include <vector>

#include "games/blockshift/inputs.h"
#include "games/blockshift/state.h"

namespace arcade::blockshift {

/// What a bot sends next. With nothing, it lets the clock run out.
std::vector<Input> bot_inputs(const State& state, Bot bot, Random& random);

}  // namespace arcade::blockshift
