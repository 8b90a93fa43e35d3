#pragma once

#include <memory>
#include <optional>
#include <vector>

#include "base/time.h"
#include "rules/tuning.h"

namespace arcade::match3 {

/// The rules that a mode changes beyond its tuning.
enum class Variant { normal, timed, bombs };

/// What stays the same throughout one game.
struct Settings {
    Settings(Variant mode_variant, const Tuning& tuning);

    bool timed() const { return variant == Variant::timed; }

    Variant variant;
    int width;
    int height;
    int colors;

    int piece_points;
    int four_bonus;
    int five_bonus;
    /// For a match count of 1, 2 and so on. Shared, so that copying a state never copies it.
    std::shared_ptr<const std::vector<int>> multipliers_percent;

    Millis time;  ///< Zero unless timed.
    Millis swap_time;
    Millis score_time;
    Millis fall_time;
};

/// Only a mode with a clock has `time_ms`.
std::vector<Knob> knobs(std::optional<Millis> clock = std::nullopt);

}  // namespace arcade::match3
