#include "games/biquadris/review.h"

#include <algorithm>

#include "base/overloaded.h"

namespace arcade::biquadris {

Record record_of(std::span<const Step* const> history, Seat seat) {
    Record record;
    for (size_t version = 1; version < history.size(); ++version) {
        const State& before = history[version - 1]->state;
        if (before.to_move != seat) continue;

        const Overloaded count{
            [&](const Dropped& /*dropped*/) {
                ++record.blocks;
                record.highest_level = std::max(record.highest_level, before.mover().level);
            },
            [&](const Scored& scored) {
                const int rows = static_cast<int>(scored.rows.size());
                record.rows += rows;
                record.best_clear = std::max(record.best_clear, rows);
                record.blocks_cleared += static_cast<int>(scored.blocks.size());
            },
            [&](const StarFell& /*star*/) { ++record.stars; },
            [&](const Struck& struck) { ++record.specials[static_cast<size_t>(struck.special.action)]; },
            [](const auto& /*other*/) {},
        };
        for (const Event& event : history[version]->events) std::visit(count, event);

        const Points points = history[version]->state.player(seat).score - before.mover().score;
        if (points <= record.best_move_points) continue;
        record.best_move_points = points;
        record.best_move_version = version;
    }
    return record;
}

}  // namespace arcade::biquadris
