#pragma once

#include <optional>
#include <string>

#include "games/perplexity/arcade/state.h"
#include "games/perplexity/voyage/state.h"

namespace arcade::perplexity {

// Each names the first thing that is wrong with a step, judged without the code that made it where that is possible.
std::optional<std::string> broken_invariant(const ArcadeState& before, const ArcadeStep& step);
std::optional<std::string> broken_invariant(const VoyageState& before, const VoyageStep& step);

}  // namespace arcade::perplexity
