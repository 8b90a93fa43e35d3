#include "games/blockshift/achievements.h"

#include <algorithm>
#include <array>

#include "games/blockshift/scoring.h"
#include "games/blockshift/turn.h"

namespace arcade::blockshift {
namespace {

template <class Kind>
bool any_event(const Step& turn, auto&& test) {
    return std::ranges::any_of(events_of<Kind>(turn.events), [&](const Kind* event) { return test(*event); });
}

bool finishes_the_game(const Step& turn) {
    return turn.state.turns_left == 0;
}

template <Points score>
bool finishes_with(const Step& turn) {
    return finishes_the_game(turn) && turn.state.score >= score;
}

template <Points points>
bool scores(const Step& turn) {
    return points_in(turn.events) >= points;
}

template <Combo combo>
bool reaches_combo(const Step& turn) {
    return any_event<Scored>(turn, [](const Scored& scored) { return scored.combo >= combo; });
}

template <int length>
bool makes_a_run_of(const Step& turn) {
    return any_event<Scored>(turn, [](const Scored& scored) { return scored.run.length() >= length; });
}

template <int colors>
bool scores_in_colors(const Step& turn) {
    return std::ranges::count_if(all_colors, [&](Color color) {
               return any_event<Scored>(turn, [&](const Scored& scored) { return scored.run.color == color; });
           }) >= colors;
}

template <int cubes>
bool hoards(const Step& turn) {
    return std::ranges::any_of(all_colors, [&](Color color) { return turn.state.loot[color] >= cubes; });
}

bool crosses_two_runs(const Step& turn) {
    return any_event<Scored>(turn, [&](const Scored& one) {
        return any_event<Scored>(turn, [&](const Scored& other) {
            const auto shared = [&](Cell cell) { return other.run.cells.contains(cell); };
            return &one != &other && one.combo == other.combo && std::ranges::any_of(one.run.cells, shared);
        });
    });
}

bool shoves_a_pusher(const Step& turn) {
    return any_event<Pushed>(turn, [](const Pushed& pushed) {
        return std::ranges::count(pushed.shifts, std::optional{other_than(pushed.pusher)}, &Shift::pusher) > 0;
    });
}

bool loots_a_giant(const Step& turn) {
    return any_event<Looted>(
        turn, [](const Looted& looted) { return std::ranges::count(looted.pieces, giant_size, &Piece::size) > 0; });
}

struct Feat {
    Achievement achievement;
    bool (*earned_by)(const Step& turn);
};

constexpr std::array all_feats{
    Feat{{"blockshift.first-win", "First Shift", "Finish a game of Block Shift."}, finishes_the_game},
    Feat{{"blockshift.head-on", "Head-On", "Shove one pusher with the other."}, shoves_a_pusher},
    Feat{{"blockshift.run-of-five", "High Five", "Make a run of five or more."}, makes_a_run_of<5>},
    Feat{{"blockshift.crossing", "Crossroads", "Score two runs that cross: an L, a T or a plus."}, crosses_two_runs},
    Feat{{"blockshift.combo-3", "Chain Reaction", "Reach a combo of 3."}, reaches_combo<3>},
    Feat{{"blockshift.combo-6", "Avalanche", "Reach a combo of 6."}, reaches_combo<6>},
    Feat{{"blockshift.four-colors", "Paintbox", "Score in four colours in one turn."}, scores_in_colors<4>},
    Feat{{"blockshift.hoard", "Dragon's Hoard", "Collect 10 loot of one colour in a game."}, hoards<10>},
    Feat{{"blockshift.giant-loot", "Giant Slayer", "Collect a giant as loot."}, loots_a_giant},
    Feat{{"blockshift.big-turn", "Jackpot", "Score 300 points in one turn."}, scores<300>},
    Feat{{"blockshift.high-score", "Master Shifter", "Finish a game with 2,000 points or more."}, finishes_with<2000>},
};

}  // namespace

std::span<const Achievement> achievements() {
    static constexpr auto listed = [] {
        std::array<Achievement, all_feats.size()> all{};
        std::ranges::transform(all_feats, all.begin(), &Feat::achievement);
        return all;
    }();
    return listed;
}

std::vector<std::string_view> achievements_earned(const Step& step) {
    std::vector<std::string_view> earned;
    if (!finishes_a_turn(step.events)) return earned;
    for (const Feat& feat : all_feats)
        if (feat.earned_by(step)) earned.push_back(feat.achievement.id);
    return earned;
}

}  // namespace arcade::blockshift
