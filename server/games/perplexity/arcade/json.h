#pragma once

#include "games/perplexity/arcade/play.h"
#include "games/perplexity/json.h"

namespace arcade::perplexity {

Result<ArcadeInput> read_arcade_input(const Json& json);
/// With keys in sorted order.
void write_input(JsonWriter& out, const ArcadeInput& input);

/// An absent setup is an empty one.
Result<ArcadeSetup> read_arcade_setup(const Json& json, int colors);

void write_state(JsonWriter& out, const ArcadeState& state, const View& view);

}  // namespace arcade::perplexity
