#pragma once

#include <vector>

#include "games/match3/events.h"
#include "games/match3/settings.h"

namespace arcade::match3 {

int multiplier_percent(Combo combo, const Settings& settings);

/// The bonuses for long runs are not multiplied. A fraction rounds half up.
Points round_points(const Round& round, Combo combo, const Settings& settings);

/// What the `Scored` events among these add up to.
Points points_in(const std::vector<Event>& events);

}  // namespace arcade::match3
