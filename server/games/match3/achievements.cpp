#include "games/match3/achievements.h"

#include "games/match3/scoring.h"
#include "rules/feats.h"

namespace arcade::match3 {
namespace {

bool finishes_a_game(const Step& step) {
    return step.state.ending && step.state.ending != Ending::resigned && step.state.swaps_made > 0;
}

bool makes_a_run_of_five(const Step& step) {
    return any_event<Scored>(step.events, [](const Scored& scored) {
        return std::ranges::any_of(scored.round.runs, [](const Run& run) { return run.length() >= 5; });
    });
}

template <Combo combo>
bool reaches_combo(const Step& step) {
    return any_event<Scored>(step.events, [](const Scored& scored) { return scored.combo >= combo; });
}

bool makes_a_block_bomb(const Step& step) {
    return any_event<Scored>(step.events, [](const Scored& scored) {
        const auto is_block = [](const Placed& made) { return made.piece.bomb() == Bomb::block; };
        return std::ranges::any_of(scored.round.new_bombs, is_block);
    });
}

bool sets_off_three_bombs(const Step& step) {
    return any_event<Scored>(step.events, [](const Scored& scored) { return scored.round.blasts.size() >= 3; });
}

bool makes_the_hundredth_swap(const Step& step) {
    return step.state.swaps_made >= 100;
}

bool scores_against_the_clock(const Step& step) {
    const State& state = step.state;
    return state.settings.timed() && state.settings.time <= std::chrono::minutes{1} && state.score >= 15'000;
}

using Feat = BasicFeat<Step>;

constexpr std::array all_feats{
    Feat{{"match3.first-game", "Three of a Kind", "Finish a game of Match Three."}, finishes_a_game},
    Feat{{"match3.run-of-five", "Five Alive", "Line up five pieces or more."}, makes_a_run_of_five},
    Feat{{"match3.combo-4", "Snowball", "Reach a match count of 4 with one swap."}, reaches_combo<4>},
    Feat{{"match3.combo-7", "Landslide", "Reach a match count of 7 with one swap."}, reaches_combo<7>},
    Feat{{"match3.block-bomb", "Corner Shop", "Make a block bomb from an L or a T."}, makes_a_block_bomb},
    Feat{{"match3.bomb-chain", "Fireworks", "Set off three bombs at once."}, sets_off_three_bombs},
    Feat{{"match3.marathon", "Marathon", "Make 100 swaps in one game."}, makes_the_hundredth_swap},
    Feat{{"match3.sprint", "Hot Minute", "Score 15,000 in a one-minute game."}, scores_against_the_clock},
};

}  // namespace

std::span<const Achievement> achievements() {
    static constexpr auto listed = achievements_of(all_feats);
    return listed;
}

std::vector<std::string_view> achievements_earned(const Step& step) {
    return ids_earned(all_feats, step);
}

}  // namespace arcade::match3
