#pragma once

#include <variant>

#include "games/match3/board.h"

namespace arcade::match3 {

struct Start {};
struct Pause {};
struct Resume {};
struct Finish {};

using Input = std::variant<Swap, Start, Pause, Resume, Finish>;

}  // namespace arcade::match3
