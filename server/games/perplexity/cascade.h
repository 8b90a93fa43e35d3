#pragma once

#include "games/perplexity/events.h"
#include "games/perplexity/settings.h"

namespace arcade::perplexity {

/// A move ends as it stands after this many rounds.
inline constexpr int max_rounds = 100;

/// Plays out what a move or a power sets going, and records it.
struct Cascade {
    Board& board;
    Points& score;
    Events& events;
    Pace pace{};
    /// Only in Arcade, whose big groups also leave special tiles.
    Draws* refills = nullptr;
    bool doubled = false;

    void follow(const Move& move) const;
    void follow(Power power, Cell target) const;

private:
    Round next_round() const { return find_round(board, refills != nullptr); }
    void play_rounds(Round first) const;
    void let_fall() const;
};

}  // namespace arcade::perplexity
