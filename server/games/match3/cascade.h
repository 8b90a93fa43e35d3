#pragma once

#include "games/match3/state.h"

namespace arcade::match3 {

/// A move ends as it stands after this many rounds.
inline constexpr int max_rounds = 100;

/// The first round of a legal swap: all of a move that a player can foresee.
Round first_round(const State& state, Swap swap);

/// Makes a legal swap, and plays rounds until no run is left.
void cascade(Step& move, Swap swap);

}  // namespace arcade::match3
