#pragma once

#include "games/perplexity/levels/generator.h"
#include "rules/campaign.h"

namespace arcade::perplexity {

/// What `generate_pack` made of each plan, as kept in `shipped/levels.jsonl`.
const std::vector<Level>& shipped_levels();

/// Makes no level that is shipped.
Generator fresh_levels(std::string_view seed);

std::span<const Campaign::Pack> campaign_packs();
/// The same for every player.
std::string endless_setup(int level);

}  // namespace arcade::perplexity
