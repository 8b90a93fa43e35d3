#pragma once

#include <optional>
#include <string_view>
#include <vector>

#include "games/match3/inputs.h"
#include "games/match3/state.h"

namespace arcade::match3 {

/// A custom game's position. What it leaves out is dealt as usual.
struct Setup {
    std::optional<Board> board{};
    Points score = 0;
    std::vector<Color> draws{};
};

State new_game(const Settings& settings, std::string_view seed, const Setup& setup = {});

Result<Step> play(const State& state, const Input& input, Millis now);

/// Ends the game as it stands. A move is resolved whole when it is made, so a cascade under way has counted.
Step end(const State& state, Ending reason);

}  // namespace arcade::match3
