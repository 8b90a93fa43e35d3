#include <set>

#include <gtest/gtest.h>

#include "games/perplexity/levels/campaign.h"
#include "games/perplexity/levels/packs.h"
#include "played_game.h"

namespace arcade::perplexity {
namespace {

std::span<const Level> levels_of_pack(size_t pack) {
    size_t first = 0;
    for (const PackPlan& plan : pack_plans().first(pack)) first += plan.size();
    return std::span{shipped_levels()}.subspan(first, pack_plans()[pack].size());
}

PlayedGame game_of(const Level& level) {
    return PlayedGame{{.mode = "perplexity-voyage", .setup = json::parse(level_json(level))["setup"]}};
}

void expect_a_clear_in_par(const Level& level) {
    const json state = game_of(level).send_all(json::parse(level_json(level))["solution"]).state();
    EXPECT_EQ(state["rings"], padded({})) << level_json(level);
    EXPECT_EQ(state["moves"], state["par"]);
    EXPECT_EQ(state["stars"], 3);
}

/// Whether the board can be cleared in fewer moves than the level's par.
bool beats_par(const Board& board, const Level& level) {
    return !solve(board, {.budget = quick_proof, .max_moves = level.par() - 1, .good_enough = level.par()})
                .moves.empty();
}

TEST(PerplexityLevels, EachSolutionClearsItsBoardInExactlyPar) {
    EXPECT_EQ(shipped_levels().size(), 60);
    for (const Level& level : shipped_levels()) expect_a_clear_in_par(level);
}

TEST(PerplexityLevels, NoneHasAShorterSolution) {
    for (const Level& level : shipped_levels()) {
        const Solution shorter = solve(level.board, {.budget = thorough_proof, .max_moves = level.par() - 1});
        EXPECT_TRUE(shorter.exhaustive && shorter.moves.empty() && level.solution.exhaustive) << level_json(level);
    }
}

// The last pack takes too long to make here. `blockshift voyage --regenerate` makes them all.
TEST(PerplexityLevels, TheFirstFourPacksAreWhatTheGeneratorMakes) {
    for (size_t pack = 0; pack < 4; ++pack) {
        const std::vector<Level> made = generate_pack(pack_plans()[pack], [] {});
        ASSERT_EQ(made.size(), 12);
        for (size_t place = 0; place < made.size(); ++place)
            EXPECT_EQ(level_json(made[place]), level_json(levels_of_pack(pack)[place]));
    }
}

TEST(PerplexityLevels, RiseInParAndEffortWithinAPackAndFromPackToPack) {
    std::pair<int, Effort> totals_before{};
    for (size_t pack = 0; pack < pack_plans().size(); ++pack) {
        const std::span<const Level> levels = levels_of_pack(pack);
        EXPECT_TRUE(std::ranges::is_sorted(levels, {}, &Level::par)) << pack;
        const auto effort_of = [](const Level& level) { return level.solution.effort; };
        EXPECT_TRUE(std::ranges::is_sorted(levels.subspan(pack_plans()[pack].lessons.size()), {}, effort_of)) << pack;

        std::pair<int, Effort> totals{};
        for (const Level& level : levels) totals = {totals.first + level.par(), totals.second + effort_of(level)};
        EXPECT_GT(totals.first, totals_before.first);
        EXPECT_GT(totals.second, totals_before.second);
        totals_before = totals;
    }
    EXPECT_GE(levels_of_pack(pack_plans().size() - 1).front().par(), 5);
}

TEST(PerplexityLevels, NoTwoAreAlike) {
    std::set<std::string> shapes;
    for (const Level& level : shipped_levels()) EXPECT_TRUE(shapes.insert(shape_key(level.board)).second);

    const Board& board = shipped_levels().back().board;
    Board disguised;
    for (const Cell cell : board.occupied())
        disguised[cell.turned(3 * ring_sizes[cell.ring] / 8)] =
            Tile{all_colors[5 - static_cast<int>(board[cell]->color)]};
    EXPECT_EQ(shape_key(disguised), shape_key(board));
}

TEST(PerplexityLevels, EachKindOfObstacleLengthensItsLevel) {
    for (size_t pack = 0; pack < pack_plans().size(); ++pack) {
        const std::string_view id = pack_plans()[pack].id;
        for (const Level& level : levels_of_pack(pack)) {
            EXPECT_EQ(beats_par(without_locks(level.board), level), id == "locks" || id == "finale")
                << level_json(level);
            EXPECT_EQ(beats_par(without_frost(level.board), level), id == "frost" || id == "finale")
                << level_json(level);
        }
    }
}

TEST(PerplexityLevels, HintsLeadToParAndTheBotToAClear) {
    const auto hint = PlayedGame::mode_named("perplexity-voyage").campaign->hint;
    for (const Level& level : shipped_levels()) {
        PlayedGame game = game_of(level).tell("hint");
        for (int left = level.par(); left > 0; --left) {
            const Hint next = value_of(hint(game.position())).value();
            ASSERT_EQ(next.moves, left) << level_json(level);
            game.send(json::parse(next.input));
        }
        EXPECT_EQ(game.state()["stars"], 2);
        EXPECT_GT(game_of(level).play_out(Bot::greedy).state()["stars"], 0);
    }
}

TEST(PerplexityGenerator, MakesSolvedLevelsThatDependOnlyOnTheSeed) {
    Generator one = fresh_levels("one");
    Generator again = fresh_levels("one");
    Generator other = fresh_levels("other");
    for (int made = 0; made < 2; ++made) {
        const Level level = one.make_any();
        expect_a_clear_in_par(level);
        EXPECT_EQ(level_json(again.make_any()), level_json(level));
        EXPECT_NE(level_json(other.make_any()), level_json(level));
    }
}

}  // namespace
}  // namespace arcade::perplexity
