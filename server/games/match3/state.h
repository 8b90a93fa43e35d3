#pragma once

#include <optional>

#include "games/match3/events.h"
#include "games/match3/settings.h"
#include "rules/draws.h"
#include "rules/game.h"
#include "rules/timekeeper.h"

namespace arcade::match3 {

using Phase = Timekeeper::Phase;

/// Copying one allocates nothing.
struct State {
    Settings settings;
    Board board;
    Draws refills;
    Points score = 0;
    int swaps_left = 0;

    Timekeeper time{settings.timed() ? std::optional{settings.time} : std::nullopt};
    int swaps_made = 0;
    std::optional<Ending> ending{};
};

using Step = BasicStep<State, Event>;

}  // namespace arcade::match3
