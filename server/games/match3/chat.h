#pragma once

#include <optional>
#include <span>
#include <string>

#include "games/match3/inputs.h"
#include "games/match3/state.h"

namespace arcade::match3 {

/// The legal swap that a chat message names, as "a1 b1" or "c4 up": a letter is a column from the left, and a number
/// a row from the top. However a pair is named, it gives the same input.
std::optional<Input> input_from_chat(const State& state, std::span<const std::string> words);

}  // namespace arcade::match3
