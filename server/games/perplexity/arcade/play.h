#pragma once

#include "games/perplexity/arcade/state.h"

namespace arcade::perplexity {

/// A custom game's position. What it leaves out is dealt as usual.
struct ArcadeSetup {
    std::optional<Board> board{};
    std::vector<Color> draws{};
    std::vector<Power> powers{};
};

ArcadeState new_arcade(const Tuning& tuning, std::string_view seed, const ArcadeSetup& setup = {});

Result<ArcadeStep> play(const ArcadeState& state, const ArcadeInput& input, Millis now);

/// Ends the game as it stands. A move is resolved whole when it is made, so a cascade under way has counted.
ArcadeStep end(const ArcadeState& state, Ending reason);

/// On a full board, where nothing falls first.
bool makes_a_group(const Board& board, const Move& move);

}  // namespace arcade::perplexity
