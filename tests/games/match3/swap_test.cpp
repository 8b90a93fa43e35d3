#include <gmock/gmock.h>

#include "games/match3/swaps.h"
#include "played_game.h"
#include "rules/runs.h"

namespace arcade::match3 {
namespace {

const Rows one_swap{"RR.R", "....", "....", "...."};

TEST(Swap, ThatMakesARunScoresAndRefills) {
    PlayedGame game{position_of(one_swap, {{"draws", "YWY"}})};
    game.exchange({3, 0}, {2, 0});
    EXPECT_EQ(game.board(), striped({"YWYG", "....", "....", "...."}));
    EXPECT_EQ(game.score(), 300);
    EXPECT_EQ(game.state()["swaps_made"], 1);
}

TEST(Swap, ThatMakesNoRunIsTurnedBackAndChangesNothing) {
    PlayedGame game{position_of(one_swap)};
    const json before = game.state();
    EXPECT_EQ(game.exchange({0, 3}, {1, 3}).fields("kind"), json({"swap", "swap_back"}));
    EXPECT_EQ(game.fields("ms"), json({200, 200}));
    EXPECT_EQ(game.exchange({0, 0}, {1, 0}).fields("kind"), json({"swap", "swap_back"}));
    EXPECT_EQ(game.state(), before);
}

TEST(Swap, NewPiecesComeColumnByColumnLowestFirst) {
    PlayedGame game{position_of({"RRY.", "YYR.", "....", "...."}, {{"draws", "RYYWWR"}})};
    EXPECT_EQ(game.exchange({2, 0}, {2, 1}).board(), striped({"YWR.", "RYW.", "....", "...."}));
}

TEST(Swap, TheLastOneEndsTheGame) {
    PlayedGame game{position_of(one_swap, {{"draws", "RYW"}})};
    EXPECT_EQ(game.state()["swaps_left"], 1);
    EXPECT_EQ(game.exchange({3, 0}, {2, 0}).fields("kind"), json({"swap", "score", "fall", "over"}));
    EXPECT_EQ(game.state()["over_reason"], "no_swaps");
    EXPECT_EQ(game.state()["hint"], nullptr);
}

TEST(Swap, TheHintIsLegal) {
    PlayedGame game;
    for (int move = 0; move < 10; ++move) {
        json hint = game.state()["hint"];
        hint["kind"] = "swap";
        EXPECT_EQ(game.send(hint).events().at(1)["kind"], "score");
    }
}

TEST(NewBoard, HasNoRunAndALegalSwap) {
    // Many boards this small have no swap at the first try.
    Random random{"seed", "board"};
    for (int deal = 0; deal < 500; ++deal) {
        const Board board = random_board(4, 4, 4 + deal % 3, random);
        EXPECT_TRUE(find_runs(board).empty());
        EXPECT_FALSE(legal_swaps(board).empty());
    }
}

json first_points(const Rows& rows, Cell from, Cell to) {
    return PlayedGame{position_of(rows)}.exchange(from, to).points().at(0);
}

TEST(RoundScore, LongRunsEarnABonus) {
    EXPECT_EQ(first_points({"RR.R.", "..R..", ".....", "....."}, {2, 1}, {2, 0}), 400 + 150);
    EXPECT_EQ(first_points({"RR.RR", "..R..", ".....", "....."}, {2, 1}, {2, 0}), 500 + 300);
}

TEST(RoundScore, APieceInTwoRunsCountsOnce) {
    EXPECT_EQ(first_points({"RR.R.", "..R..", "..R..", "....."}, {3, 0}, {2, 0}), 500);
}

TEST(RoundScore, TheMultiplierFollowsTheMatchCount) {
    PlayedGame game{position_of(one_swap, {{"draws", "YYYWWWYYYWWWYYYWWWYYYRYW"}})};
    EXPECT_EQ(game.exchange({3, 0}, {2, 0}).points(), json({300, 375, 450, 525, 600, 750, 900, 900}));
    EXPECT_THAT(game.feats(), testing::IsSupersetOf({"match3.combo-4", "match3.combo-7"}));
}

TEST(RoundScore, TheFirstRoundCountsOneAndLaterOnesTheirRuns) {
    PlayedGame game{position_of({"RRY.", "YYR.", "....", "...."}, {{"draws", "WRWRWRRYYWWR"}})};
    EXPECT_EQ(game.exchange({2, 0}, {2, 1}).fields("combo", "score"), json({1, 3}));
    EXPECT_EQ(game.points(), json({600, 900}));
}

TEST(RoundScore, TuningChangesItAndAFractionRoundsHalfUp) {
    Custom custom = position_of(one_swap, {{"draws", "YYYWWWRYW"}});
    custom.tuning.update({{"piece_points", 1}, {"multiplier_percent", {110, 150}}});
    EXPECT_EQ(PlayedGame{custom}.exchange({3, 0}, {2, 0}).points(), json({3, 5, 5}));
}

TEST(RoundScore, StopsAtTheLargestExactNumber) {
    EXPECT_EQ(PlayedGame{position_of(one_swap, {{"score", max_score - 1}})}.exchange({3, 0}, {2, 0}).score(),
              max_score);
}

TEST(Cascade, StopsAfterAHundredRounds) {
    PlayedGame game{position_of(one_swap, {{"draws", std::string(600, 'Y')}})};
    EXPECT_EQ(game.exchange({3, 0}, {2, 0}).points().size(), 100);
    EXPECT_EQ(game.board().front(), "YYYG");
}

TEST(Match3Review, SumsUpTheGame) {
    PlayedGame game{position_of(one_swap, {{"draws", "YYYRYW"}})};
    EXPECT_EQ(game.exchange({0, 3}, {1, 3}).exchange({3, 0}, {2, 0}).review(), R"({
        "swaps": 1, "turned_back": 1, "removed": {"K": 0, "B": 0, "G": 0, "R": 3, "Y": 3, "W": 0},
        "best_combo": 2, "best_run": 3, "bombs_made": 0, "best_chain": 0, "best_move": {"points": 675, "version": 2}
    })"_json);
    EXPECT_EQ(PlayedGame{}.tell("finish").review()["best_move"], nullptr);
}

TEST(Match3Bots, TheGreedyOneTakesTheRichestSwap) {
    const PlayedGame game{position_of({"YY.Y.", ".....", "..R..", "RR.RR"})};
    Random random{"seed", "bot"};
    for (int attempt = 0; attempt < 10; ++attempt)
        EXPECT_EQ(json::parse(game.position().plan(Bot::greedy, random).inputs.at(0)), swap_of({2, 2}, {2, 3}));
}

}  // namespace
}  // namespace arcade::match3
