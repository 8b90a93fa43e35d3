#pragma once

#include <array>
#include <string_view>

namespace arcade::perplexity {

/// In the order in which they are earned.
enum class Power { hammer, bomb, time, freeze, double_points };

inline constexpr int power_count = 5;

constexpr std::string_view name_of(Power power) {
    return std::array{"hammer", "bomb", "time", "freeze", "double"}[static_cast<size_t>(power)];
}

/// Whether it is aimed at a cell.
constexpr bool strikes(Power power) {
    return power == Power::hammer || power == Power::bomb;
}

}  // namespace arcade::perplexity
