#pragma once

#include <vector>

#include "rules/mode.h"

namespace arcade::match3 {

/// Normal first, then the three timed modes and bombs.
std::vector<Mode> modes();

}  // namespace arcade::match3
