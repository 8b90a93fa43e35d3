#pragma once

#include <span>
#include <string_view>
#include <vector>

#include "games/biquadris/state.h"

namespace arcade::biquadris {

std::span<const Achievement> achievements();

/// The ids of the achievements that a step earns for one of the players.
std::vector<std::string_view> achievements_earned(const Step& step, Seat seat);

}  // namespace arcade::biquadris
