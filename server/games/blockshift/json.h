#pragma once

#include "base/json_reader.h"
#include "base/json_writer.h"
#include "games/blockshift/review.h"
#include "games/blockshift/turn.h"

namespace arcade::blockshift {

/// Whether a slot or a cell exists on this board is for the rules to say.
Result<Input> read_input(const Json& json);
/// With keys in sorted order.
void write_input(JsonWriter& out, const Input& input);

/// An absent setup is an empty one.
Result<Setup> read_setup(const Json& json, const Settings& settings);
/// The setup that deals a Planning state's board, pushers and loot.
void write_setup(JsonWriter& out, const State& state);

void write_state(JsonWriter& out, const State& state, const View& view);
void write_pushers(JsonWriter& out, const Pushers& pushers, Phase phase);
void write_event(JsonWriter& out, const Event& event);
void write_review(JsonWriter& out, const Review& review);

}  // namespace arcade::blockshift
