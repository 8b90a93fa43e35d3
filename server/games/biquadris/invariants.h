#pragma once

#include <optional>
#include <string>

#include "games/biquadris/state.h"

namespace arcade::biquadris {

/// Names something that must always hold, and that this step broke.
std::optional<std::string> broken_invariant(const State& before, const Step& step);

}  // namespace arcade::biquadris
