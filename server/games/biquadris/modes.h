#pragma once

#include <vector>

#include "rules/mode.h"

namespace arcade::biquadris {

std::vector<Mode> modes();

}  // namespace arcade::biquadris
