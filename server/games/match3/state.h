#pragma once

#include <optional>

#include "games/match3/clock.h"
#include "games/match3/events.h"
#include "games/match3/settings.h"
#include "rules/draws.h"
#include "rules/game.h"

namespace arcade::match3 {

enum class Phase { ready, playing, paused, over };

constexpr std::string_view name_of(Phase phase) {
    return std::array{"ready", "playing", "paused", "over"}[static_cast<size_t>(phase)];
}

/// One more makes a timed game unranked.
inline constexpr int free_pauses = 5;

/// Copying one allocates nothing.
struct State {
    Settings settings;
    Board board;
    Draws refills;
    Points score = 0;
    int swaps_left = 0;

    Phase phase = settings.timed() ? Phase::ready : Phase::playing;
    /// Only in a timed game that is not over.
    std::optional<Countdown> clock = settings.timed() ? std::optional{Countdown{settings.time}} : std::nullopt;
    int swaps_made = 0;
    int pauses = 0;
    std::optional<Ending> ending{};

    bool board_withheld() const { return phase == Phase::ready || phase == Phase::paused; }
    bool ranked() const { return !settings.timed() || pauses <= free_pauses; }
};

using Step = BasicStep<State, Event>;

}  // namespace arcade::match3
