#include "games/match3/settings.h"

#include <array>

#include "rules/grid.h"

namespace arcade::match3 {

Settings::Settings(Variant mode_variant, const Tuning& tuning)
    : variant{mode_variant},
      width{tuning["width"]},
      height{tuning["height"]},
      colors{tuning["colors"]},
      piece_points{tuning["piece_points"]},
      four_bonus{tuning["four_bonus"]},
      five_bonus{tuning["five_bonus"]},
      multipliers_percent{std::make_shared<const std::vector<int>>(tuning.list("multiplier_percent"))},
      time{timed() ? tuning["time_ms"] : 0},
      swap_time{tuning["swap_ms"]},
      score_time{tuning["score_ms"]},
      fall_time{tuning["fall_ms"]} {}

std::vector<Knob> knobs(std::optional<Millis> clock) {
    constexpr int minute = 60'000;
    static constexpr std::array multipliers{100, 125, 150, 175, 200, 250, 300};
    std::vector<Knob> all{
        {"width", 8, 4, max_grid_side},
        {"height", 8, 4, max_grid_side},
        {"colors", 6, 4, 6},
        {"piece_points", 100, 0, 10'000},
        {"four_bonus", 150, 0, 100'000},
        {"five_bonus", 300, 0, 100'000},
        {.key = "multiplier_percent", .min = 0, .max = 10'000, .kind = Knob::Kind::list, .standard_list = multipliers},
        {"swap_ms", 200, 0, minute, Knob::Kind::animation},
        {"score_ms", 250, 0, minute, Knob::Kind::animation},
        {"fall_ms", 350, 0, minute, Knob::Kind::animation},
    };
    if (clock) all.push_back({"time_ms", static_cast<int>(clock->count()), 1, 60 * minute});
    return all;
}

}  // namespace arcade::match3
