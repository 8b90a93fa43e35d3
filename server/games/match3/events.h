#pragma once

#include <variant>
#include <vector>

#include "games/match3/round.h"
#include "rules/events.h"
#include "rules/vocabulary.h"

namespace arcade::match3 {

/// A move's match count: 1 in its first round, and each later round adds its number of runs.
using Combo = int;

struct Swapped {
    Millis duration;
    Swap swap;
};

struct SwappedBack {
    Millis duration;
    Swap swap;
};

struct Scored {
    Millis duration;
    Round round;
    Combo combo;
    int multiplier_percent;
    Points points;
    Points total;
};

struct Drop {
    Cell from;
    Cell to;
};

struct Fell {
    Millis duration;
    std::vector<Drop> drops{};  ///< Lowest first.
    std::vector<Placed> spawns{};
};

struct Started {};
struct Paused {};
struct Resumed {};

enum class Ending { no_swaps, time, finished, resigned, limit };

constexpr std::string_view name_of(Ending ending) {
    return std::array{"no_swaps", "time", "finished", "resigned", "limit"}[static_cast<size_t>(ending)];
}

struct Ended {
    Ending reason;
};

using Event = std::variant<Swapped, SwappedBack, Scored, Fell, Started, Paused, Resumed, Ended>;

}  // namespace arcade::match3
