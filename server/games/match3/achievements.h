#pragma once

#include <span>
#include <string_view>
#include <vector>

#include "games/match3/state.h"

namespace arcade::match3 {

std::span<const Achievement> achievements();

/// The ids of the achievements that a step earns.
std::vector<std::string_view> achievements_earned(const Step& step);

}  // namespace arcade::match3
