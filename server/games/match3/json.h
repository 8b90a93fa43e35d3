#pragma once

#include "base/json_reader.h"
#include "base/json_writer.h"
#include "games/match3/play.h"
#include "games/match3/review.h"

namespace arcade::match3 {

/// Whether a cell exists on this board is for the rules to say.
Result<Input> read_input(const Json& json);
/// With keys in sorted order.
void write_input(JsonWriter& out, const Input& input);

/// An absent setup is an empty one.
Result<Setup> read_setup(const Json& json, const Settings& settings);

void write_state(JsonWriter& out, const State& state, const View& view);
void write_event(JsonWriter& out, const Event& event);
void write_review(JsonWriter& out, const Review& review);

/// Adds `from` and `to` to the object being written.
void write_from_to(JsonWriter& out, Cell from, Cell to);

}  // namespace arcade::match3
