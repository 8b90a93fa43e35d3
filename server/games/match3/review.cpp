#include "games/match3/review.h"

#include <algorithm>

#include "games/match3/scoring.h"

namespace arcade::match3 {
namespace {

void note_round(Review& review, const Scored& scored) {
    const Round& round = scored.round;
    for (const Placed& gone : round.removed) ++review.removed[gone.piece.color()];
    for (const Run& run : round.runs) review.best_run = std::max(review.best_run, run.length());
    review.best_combo = std::max(review.best_combo, scored.combo);
    review.bombs_made += static_cast<int>(round.new_bombs.size());
    review.best_chain = std::max(review.best_chain, static_cast<int>(round.blasts.size()));
}

}  // namespace

Review review_of(std::span<const Step* const> history) {
    Review review{.swaps = history.back()->state.swaps_made};
    for (size_t version = 0; version < history.size(); ++version) {
        const std::vector<Event>& events = history[version]->events;
        review.turned_back += static_cast<int>(events_of<SwappedBack>(events).size());
        for (const Scored* scored : events_of<Scored>(events)) note_round(review, *scored);
        review.best_move.note(version, points_in(events));
    }
    return review;
}

}  // namespace arcade::match3
