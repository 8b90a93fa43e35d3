#pragma once

#include <optional>
#include <string>

#include "games/match3/state.h"

namespace arcade::match3 {

/// Names the first thing that is wrong with a step, judged without the code that made it where that is possible.
std::optional<std::string> broken_invariant(const State& before, const Step& step);

}  // namespace arcade::match3
