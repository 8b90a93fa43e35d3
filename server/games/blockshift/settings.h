#pragma once

#include <vector>

#include "base/time.h"
#include "rules/tuning.h"

namespace arcade::blockshift {

/// The rules that a mode changes beyond its tuning.
enum class Variant {
    standard,
    stacked,  ///< The pushers may share a slot.
    giant,    ///< Pusher 1 is a 2×2 cube.
};

/// What stays the same throughout one game.
struct Settings {
    Settings(Variant mode_variant, const Tuning& tuning);

    Variant variant;
    int width;
    int height;
    int colors;
    int turns;
    int max_destroys;  ///< 0 is no limit.

    int points_step;
    int combo_step_percent;
    int loot_percent;
    bool combo_counts_empty_round;

    Millis action_time;
    Millis push_time;
    Millis loot_time;
    Millis score_time;
    Millis fall_time;
};

/// Every mode has the same knobs; only the default of `max_destroys` differs.
std::vector<Knob> knobs(int max_destroys = 0);

}  // namespace arcade::blockshift
