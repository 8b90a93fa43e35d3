#pragma once

#include <vector>

#include "rules/mode.h"

namespace arcade::perplexity {

/// Arcade, then Voyage.
std::vector<Mode> modes();

}  // namespace arcade::perplexity
