#pragma once

#include <array>
#include <optional>
#include <string_view>
#include <variant>

#include "games/biquadris/block.h"

namespace arcade::biquadris {

inline constexpr int max_times = 100;

enum class Way { left, right, down, clockwise, counterclockwise };
inline constexpr std::array all_ways{Way::left, Way::right, Way::down, Way::clockwise, Way::counterclockwise};

constexpr std::string_view name_of(Way way) {
    return std::array{"left", "right", "down", "clockwise", "counterclockwise"}[static_cast<size_t>(way)];
}

enum class Action { blind, heavy, force };
inline constexpr std::array all_actions{Action::blind, Action::heavy, Action::force};

constexpr std::string_view name_of(Action action) {
    return std::array{"blind", "heavy", "force"}[static_cast<size_t>(action)];
}

struct Move {
    Way way;
    int times = 1;
};

struct Drop {
    int times = 1;
};

struct ChangeLevel {
    bool up;
    int times = 1;
};

struct Special {
    Action action;
    std::optional<Shape> shape{};  ///< With `force`, and only then.
};

struct Hold {};

struct Replace {
    Shape shape;
};

using Input = std::variant<Move, Drop, ChangeLevel, Special, Hold, Replace>;

}  // namespace arcade::biquadris
