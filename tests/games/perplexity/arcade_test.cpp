#include <gtest/gtest.h>

#include "games/perplexity/cascade.h"
#include "played_game.h"
#include "support/cases.h"

namespace arcade::perplexity {
namespace {

json special_at(Cell cell, const char* kind) {
    return {{"ring", cell.ring}, {"index", cell.index}, {"kind", kind}};
}

/// The first round of a swap from ring 2 into ring 1.
json round_on(const std::string& ring_one, const json& specials = json::array()) {
    PlayedGame game{arcade_of({"", ring_one, "..R"}, {{"specials", specials}})};
    return game.tell("start").exchange({2, 2}, {1, 2}).first_round();
}

TEST(PerplexityBoard, NeighboursLieInTheRingAndOnTheSpoke) {
    EXPECT_EQ(neighbours({0, 0}), (Cells{{0, 7}, {0, 1}, {1, 0}}));
    EXPECT_EQ(neighbours({2, 6}), (Cells{{2, 5}, {2, 7}, {1, 6}, {3, 12}}));
    EXPECT_EQ(neighbours({1, 7}), (Cells{{1, 6}, {1, 8}, {2, 7}}));
    EXPECT_EQ(neighbours({3, 31}), (Cells{{3, 30}, {3, 0}}));
}

TEST(PerplexityArcade, ANewBoardIsFullAndHasNoGroup) {
    Random random{"seed", "boards"};
    for (int deal = 0; deal < 60; ++deal) {
        const Board board = random_board(4 + deal % 3, random);
        EXPECT_EQ(board.occupied().size(), cell_count);
        EXPECT_FALSE(has_group(board));
    }
}

TEST(PerplexityArcade, AMoveThatMakesNoGroupIsTurnedBack) {
    PlayedGame game{arcade_of({"RRYR"})};
    const Rows before = game.tell("start").rings();
    EXPECT_EQ(game.exchange({3, 0}, {3, 1}).fields("kind"), json({"swap", "swap_back"}));
    EXPECT_EQ(game.spin(3, -5, 1s).fields("kind"), json({"spin", "spin_back"}));
    EXPECT_EQ(game.rings(), before);
    EXPECT_EQ(game.resign().review()["turned_back"], 2);
}

TEST(PerplexityArcade, ABoardWithNoMoveIsDealtAfresh) {
    PlayedGame game{arcade_of({})};
    EXPECT_EQ(game.tell("start").fields("kind"), json({"start", "deal"}));
    EXPECT_EQ(game.events()[1]["rings"], game.state()["rings"]);
}

TEST(PerplexityArcade, FourLeaveAWedgeAndFiveARingInTheInnermostCell) {
    EXPECT_EQ(round_on("RRY")["made"], json::array());
    const json four = round_on("RRYR");
    EXPECT_EQ(four["points"], 40);
    EXPECT_EQ(four["removed"].size(), 3);
    EXPECT_PRED2(cases::contains, four["made"], json::array({special_at({1, 0}, "wedge")}));
    EXPECT_PRED2(cases::contains, round_on(".RYRR...........")["made"], json::array({special_at({1, 1}, "wedge")}));
    EXPECT_PRED2(cases::contains, round_on("RRYRR")["made"], json::array({special_at({1, 0}, "ring")}));
}

TEST(PerplexityArcade, SpecialTilesSetEachOtherOff) {
    EXPECT_EQ(round_on("RRY", json::array({special_at({1, 0}, "wedge")}))["points"], 130);
    const json chain = round_on("RRY", {special_at({1, 0}, "wedge"), special_at({3, 31}, "ring")});
    EXPECT_EQ(chain["points"], 400);
    EXPECT_EQ(chain["blasts"][1]["wave"], 2);
}

TEST(PerplexityArcade, ANewSpecialTileOutlivesTheBlastOfTheOneInItsPlace) {
    const json round = round_on("RRYR", json::array({special_at({1, 0}, "ring")}));
    EXPECT_EQ(round["points"], 160);
    EXPECT_EQ(round["removed"].size(), 15);
    EXPECT_EQ(round["made"][0]["kind"], "wedge");
}

TEST(PerplexityArcade, AFallNamesWhereEachTileEnds) {
    PlayedGame game{arcade_of({"RRYR"}, {{"powers", {"bomb"}}, {"draws", "YRYRY"}})};
    const json fall = game.tell("start").use("bomb", 0s, {1, 8}).events().at(2);
    EXPECT_EQ(fall["moves"][0], json({{"from", cell_json({3, 16})}, {"to", cell_json({0, 4})}}));
    EXPECT_EQ(fall["spawns"].size(), 5);
}

TEST(PerplexityArcade, AMoveEndsAfterAHundredRounds) {
    PlayedGame game{arcade_of({"", "", "", ".RRYR"}, {{"draws", std::string(4000, 'R')}})};
    EXPECT_EQ(game.tell("start").exchange({3, 3}, {3, 4}).points().size(), max_rounds);
}

TEST(PerplexityArcade, TheBoardIsWithheldUntilTheStartAndInAPause) {
    PlayedGame game;
    const json withheld{{"rings", nullptr}, {"specials", nullptr}, {"timer_ms", 120'000}};
    EXPECT_PRED2(cases::contains, game.state(), withheld);
    EXPECT_FALSE(game.tell("start").position().outcome().withheld);
    EXPECT_PRED2(cases::contains, game.tell("pause").state(), withheld);
    EXPECT_TRUE(game.position().outcome().withheld);
    for (int pause = 0; pause < 4; ++pause) game.tell("resume").tell("pause");
    EXPECT_TRUE(game.position().outcome().ranked);
    EXPECT_FALSE(game.tell("resume").tell("pause").position().outcome().ranked);
}

}  // namespace
}  // namespace arcade::perplexity
