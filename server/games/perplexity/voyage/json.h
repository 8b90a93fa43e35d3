#pragma once

#include "games/perplexity/json.h"
#include "games/perplexity/voyage/play.h"

namespace arcade::perplexity {

struct VoyageSetup {
    Board board;
    std::optional<int> par{};
};

Result<VoyageInput> read_voyage_input(const Json& json);
/// With keys in sorted order.
void write_input(JsonWriter& out, const VoyageInput& input);

Result<VoyageSetup> read_voyage_setup(const Json& json);
/// As canonical JSON.
std::string setup_json(const VoyageSetup& setup);

void write_state(JsonWriter& out, const VoyageState& state, const View& view);

}  // namespace arcade::perplexity
