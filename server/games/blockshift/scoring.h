#pragma once

#include <span>
#include <vector>

#include "games/blockshift/events.h"
#include "games/blockshift/settings.h"

namespace arcade::blockshift {

/// The loot of each colour stops here.
inline constexpr int max_loot = 1'000'000;
/// A turn ends as it stands after this many scoring rounds.
inline constexpr int max_scoring_rounds = 100;

/// A giant counts as four.
void add_loot(Loot& loot, std::span<const Piece> pieces);

/// The runs that hold at least one small cube, in the order in which they score.
std::vector<Run> scoring_runs(const Board& board);
bool in_any(std::span<const Run> runs, Cell cell);

/// The combo of the round after one that did, or did not, score.
Combo next_combo(Combo combo, bool scored, const Settings& settings);

int bonus_percent(Color color, const Loot& loot, const Settings& settings);

/// Loot collected this turn already counts. A fraction rounds half up.
Points run_points(const Run& run, Combo combo, const Loot& loot, const Settings& settings);

/// What the `Scored` events among these add up to.
Points points_in(const std::vector<Event>& events);

}  // namespace arcade::blockshift
