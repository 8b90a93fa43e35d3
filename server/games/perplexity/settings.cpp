#include "games/perplexity/settings.h"

namespace arcade::perplexity {
namespace {

constexpr int minute = 60'000;

}  // namespace

Pace pace_of(const Tuning& tuning) {
    return {.swap = Millis{tuning["swap_ms"]},
            .spin = Millis{tuning["spin_ms"]},
            .score = Millis{tuning["score_ms"]},
            .fall = Millis{tuning["fall_ms"]}};
}

std::vector<Knob> voyage_knobs() {
    return {
        {"colors", 6, 4, 6},
        {"swap_ms", 180, 0, minute, Knob::Kind::animation},
        {"spin_ms", 220, 0, minute, Knob::Kind::animation},
        {"score_ms", 320, 0, minute, Knob::Kind::animation},
        {"fall_ms", 420, 0, minute, Knob::Kind::animation},
    };
}

std::vector<Knob> arcade_knobs() {
    std::vector<Knob> knobs = voyage_knobs();
    knobs.push_back({"time_ms", 2 * minute, 1, 60 * minute});
    return knobs;
}

}  // namespace arcade::perplexity
