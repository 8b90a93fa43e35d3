#pragma once

#include "games/perplexity/arcade/tray.h"
#include "games/perplexity/settings.h"
#include "rules/game.h"
#include "rules/timekeeper.h"

namespace arcade::perplexity {

using Phase = Timekeeper::Phase;

struct ArcadeState {
    Pace pace;
    int colors;
    Board board;
    /// For whole boards.
    Random deals;
    Draws refills;
    /// A freeze is time added to this clock, which the player's clock does not show until it is spent.
    Timekeeper time;
    Tray tray;
    Points score = 0;
    std::optional<Ending> ending{};

    Outcome outcome() const {
        return {
            .over = ending.has_value(), .scores = {score}, .ranked = time.ranked(), .withheld = time.board_withheld()};
    }
};

using ArcadeStep = BasicStep<ArcadeState, Event>;

struct UsePower {
    Power power;
    std::optional<Cell> target{};  ///< Exactly when the power strikes.
};

struct Start {};
struct Pause {};
struct Resume {};

using ArcadeInput = std::variant<Move, UsePower, Start, Pause, Resume>;

}  // namespace arcade::perplexity
