#pragma once

#include <vector>

#include "games/perplexity/moves.h"
#include "rules/tuning.h"

namespace arcade::perplexity {

/// How long events take to watch.
struct Pace {
    Millis swap{};
    Millis spin{};
    Millis score{};
    Millis fall{};

    Millis of(const Move& move) const { return std::holds_alternative<Swap>(move) ? swap : spin; }
};

Pace pace_of(const Tuning& tuning);

std::vector<Knob> voyage_knobs();
/// Voyage's, and the clock.
std::vector<Knob> arcade_knobs();

}  // namespace arcade::perplexity
