#include "games/match3/scoring.h"

#include <algorithm>

namespace arcade::match3 {

int multiplier_percent(Combo combo, const Settings& settings) {
    const std::vector<int>& table = *settings.multipliers_percent;
    return table[std::min<size_t>(combo, table.size()) - 1];
}

Points round_points(const Round& round, Combo combo, const Settings& settings) {
    const Points plain = Points{settings.piece_points} * round.pieces_counted();
    Points points = (plain * multiplier_percent(combo, settings) + 50) / 100;
    for (const Run& run : round.runs) {
        if (run.length() == 4) points += settings.four_bonus;
        if (run.length() >= 5) points += settings.five_bonus;
    }
    return points;
}

Points points_in(const std::vector<Event>& events) {
    Points points = 0;
    for (const Scored* scored : events_of<Scored>(events)) points += scored->points;
    return points;
}

}  // namespace arcade::match3
