#pragma once

#include <optional>
#include <string>

#include "games/blockshift/state.h"

namespace arcade::blockshift {

/// Names the first invariant that the step from `before` broke.
std::optional<std::string> broken_invariant(const State& before, const Step& step);

}  // namespace arcade::blockshift
