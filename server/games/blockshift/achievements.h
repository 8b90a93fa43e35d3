#pragma once

#include <span>
#include <string_view>
#include <vector>

#include "games/blockshift/state.h"

namespace arcade::blockshift {

std::span<const Achievement> achievements();

/// The ids of the achievements that a step earns. Each is earned by a turn's resolution.
std::vector<std::string_view> achievements_earned(const Step& step);

}  // namespace arcade::blockshift
