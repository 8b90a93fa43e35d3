#include "games/perplexity/review.h"

#include <algorithm>

#include "base/overloaded.h"

namespace arcade::perplexity {

void Review::note(size_t version, const Events& events) {
    const auto tally_of = [this](const Move& move) -> int& {
        return std::holds_alternative<Swap>(move) ? swaps : spins;
    };
    const Overloaded count{
        [&](const Moved& moved) { ++tally_of(moved.move); },
        [&](const TurnedBack& back) {
            --tally_of(back.move);
            ++turned_back;
        },
        [&](const Undone& /*undone*/) { ++undos; },
        [&](const PowerUsed& /*used*/) { ++powers_used; },
        [&](const Scored& scored) {
            const Round& round = scored.round;
            for (const Placed& gone : round.removed) ++removed[gone.tile.color];
            for (const Group& group : round.groups)
                best_group = std::max(best_group, static_cast<int>(group.cells.size()));
            best_cascade = std::max(best_cascade, scored.number);
            specials_made += static_cast<int>(round.made.size());
            best_chain = std::max(best_chain, static_cast<int>(round.blasts.size()));
        },
        [](const auto& /*nothing_to_count*/) {},
    };
    for (const Event& event : events) std::visit(count, event);
    best_move.note(version, points_in(events));
}

}  // namespace arcade::perplexity
