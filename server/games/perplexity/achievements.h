#pragma once

#include <span>
#include <string_view>
#include <vector>

#include "games/perplexity/arcade/state.h"
#include "games/perplexity/voyage/state.h"

namespace arcade::perplexity {

std::span<const Achievement> arcade_achievements();
std::span<const Achievement> voyage_achievements();

// The ids of the achievements that a step earns.
std::vector<std::string_view> achievements_earned(const ArcadeStep& step);
std::vector<std::string_view> achievements_earned(const VoyageStep& step);

}  // namespace arcade::perplexity
