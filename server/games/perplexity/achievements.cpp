#include "games/perplexity/achievements.h"

#include "rules/feats.h"

namespace arcade::perplexity {
namespace {

bool plays_to_the_bell(const ArcadeStep& step) {
    return step.state.ending == Ending::time && step.state.score > 0;
}

bool makes_a_ring_tile(const ArcadeStep& step) {
    return any_event<Scored>(step.events, [](const Scored& scored) {
        const auto is_ring = [](const NewSpecial& made) { return made.placed.tile.special == Special::ring; };
        return std::ranges::any_of(scored.round.made, is_ring);
    });
}

bool sets_off_three_specials(const ArcadeStep& step) {
    return any_event<Scored>(step.events, [](const Scored& scored) { return scored.round.blasts.size() >= 3; });
}

bool cascades_eight_times(const ArcadeStep& step) {
    return any_event<Scored>(step.events, [](const Scored& scored) { return scored.number >= 8; });
}

bool has_used_every_power(const ArcadeStep& step) {
    return step.state.tray.has_used_every_power();
}

bool scores_high(const ArcadeStep& step) {
    return step.state.score >= 30'000;
}

template <int level>
bool clears_level(const VoyageStep& step) {
    return step.state.ending == Ending::cleared && step.state.level >= level;
}

bool matches_a_long_par(const VoyageStep& step) {
    return step.state.stars() == max_stars && step.state.par >= 4;
}

using ArcadeFeat = BasicFeat<ArcadeStep>;
using VoyageFeat = BasicFeat<VoyageStep>;

constexpr std::array arcade_feats{
    ArcadeFeat{{"perplexity.first-game", "Full Circle", "Finish a game of Perplexity Arcade."}, plays_to_the_bell},
    ArcadeFeat{{"perplexity.ring-tile", "Ringleader", "Make a ring tile from five or more."}, makes_a_ring_tile},
    ArcadeFeat{{"perplexity.chain", "Chain Reaction", "Set off three special tiles at once."}, sets_off_three_specials},
    ArcadeFeat{{"perplexity.cascade", "Whirlpool", "Set off eight rounds with one move."}, cascades_eight_times},
    ArcadeFeat{{"perplexity.powers", "Full Toolkit", "Use all five powers in one game."}, has_used_every_power},
    ArcadeFeat{{"perplexity.score", "Escape Velocity", "Score 30,000 in Perplexity Arcade."}, scores_high},
};

constexpr std::array voyage_feats{
    VoyageFeat{{"perplexity.first-level", "Cast Off", "Clear a level of the Voyage."}, clears_level<1>},
    VoyageFeat{{"perplexity.par", "Dead Reckoning", "Earn three stars where par is 4 or more."}, matches_a_long_par},
    VoyageFeat{{"perplexity.level-30", "Open Water", "Clear level 30 of the Voyage."}, clears_level<30>},
    VoyageFeat{{"perplexity.level-60", "Landfall", "Clear level 60 of the Voyage."}, clears_level<60>},
    VoyageFeat{{"perplexity.level-75", "Off the Map", "Clear level 75, far into the endless run."}, clears_level<75>},
};

}  // namespace

std::span<const Achievement> arcade_achievements() {
    static constexpr auto listed = achievements_of(arcade_feats);
    return listed;
}

std::span<const Achievement> voyage_achievements() {
    static constexpr auto listed = achievements_of(voyage_feats);
    return listed;
}

std::vector<std::string_view> achievements_earned(const ArcadeStep& step) {
    return ids_earned(arcade_feats, step);
}

std::vector<std::string_view> achievements_earned(const VoyageStep& step) {
    return ids_earned(voyage_feats, step);
}

}  // namespace arcade::perplexity
