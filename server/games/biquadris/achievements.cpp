#include "games/biquadris/achievements.h"

#include "rules/feats.h"

namespace arcade::biquadris {
namespace {

/// A step, from one player's side.
struct Side {
    const Step& step;
    Seat seat;

    template <class Kind>
    bool did(auto&& test) const {
        return any_event<Kind>(step.events, [&](const Kind& event) { return event.seat == seat && test(event); });
    }

    /// On the board, not because the opponent went away.
    bool won() const {
        const State& state = step.state;
        return state.winner == seat && (state.ending == Ending::no_room || state.ending == Ending::blocks);
    }
};

bool finishes_a_game(const Side& side) {
    const State& state = side.step.state;
    const bool gave_up = state.ending == Ending::resigned && state.winner != side.seat;
    return state.ending && !gave_up && state.player(side.seat).blocks_dropped > 0;
}

bool strikes(const Side& side) {
    return side.did<Struck>([](const Struck& /*any*/) { return true; });
}

bool clears_four_rows(const Side& side) {
    return side.did<Scored>([](const Scored& scored) { return scored.rows.size() == 4; });
}

bool clears_a_row_blind(const Side& side) {
    const std::vector<Event>& events = side.step.events;
    // The blind lifts, the block drops, and its rows score.
    const bool first_drop_scored =
        events.size() > 2 && std::holds_alternative<Revealed>(events[0]) && std::holds_alternative<Scored>(events[2]);
    return first_drop_scored && std::get<Scored>(events[2]).seat == side.seat;
}

bool clears_a_star(const Side& side) {
    return side.did<Scored>(
        [](const Scored& scored) { return std::ranges::count(scored.blocks, star_letter, &Remains::letter) > 0; });
}

bool scores_a_thousand(const Side& side) {
    return side.step.state.player(side.seat).score >= 1000;
}

bool wins_by_force(const Side& side) {
    return side.won() && strikes(side);
}

template <Opponent opponent>
bool beats(const Side& side) {
    return side.won() && side.step.state.settings.opponent == opponent;
}

using Feat = BasicFeat<Side>;

constexpr std::array all_feats{
    Feat{{"biquadris.first-game", "Takes Two", "Finish a game of Biquadris."}, finishes_a_game},
    Feat{{"biquadris.special", "Dirty Trick", "Use a special action."}, strikes},
    Feat{{"biquadris.four-rows", "Quadris", "Clear four rows with one drop."}, clears_four_rows},
    Feat{{"biquadris.blind-clear", "By Heart", "Clear a row while blind."}, clears_a_row_blind},
    Feat{{"biquadris.star", "Stardust", "Clear a star."}, clears_a_star},
    Feat{{"biquadris.thousand", "Four Figures", "Score 1,000 in one game."}, scores_a_thousand},
    Feat{{"biquadris.force-win", "Square Peg", "Win by forcing a block that does not fit."}, wins_by_force},
    Feat{{"biquadris.beat-bot", "Unplugged", "Beat the bot at its best."}, beats<Opponent::bot>},
    Feat{{"biquadris.beat-anyone", "Stranger Danger", "Outlast a player you were paired with."},
         beats<Opponent::anyone>},
};

}  // namespace

std::span<const Achievement> achievements() {
    static constexpr auto listed = achievements_of(all_feats);
    return listed;
}

std::vector<std::string_view> achievements_earned(const Step& step, Seat seat) {
    return ids_earned(all_feats, Side{step, seat});
}

}  // namespace arcade::biquadris
