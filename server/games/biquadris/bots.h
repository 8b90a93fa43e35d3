#pragma once

#include <vector>

#include "games/biquadris/state.h"

namespace arcade::biquadris {

/// For whoever is to move: the random bot's one legal input, or the greedy bot's whole turn, at the game's `bot_level`.
std::vector<Input> bot_inputs(const State& state, Bot bot, Random& random);

}  // namespace arcade::biquadris
