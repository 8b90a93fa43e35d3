#pragma once

#include "games/perplexity/voyage/state.h"

namespace arcade::perplexity {

Result<VoyageStep> play(const VoyageState& state, const VoyageInput& input, Millis now);

/// Ends the game as it stands.
VoyageStep end(const VoyageState& state, Ending reason);

/// The colours with too few tiles left to make a group.
std::vector<Color> stuck_colors(const Board& board);

}  // namespace arcade::perplexity
