#include <gmock/gmock.h>

#include "played_game.h"

namespace arcade::match3 {
namespace {

json bomb(int x, int y, const char* kind) {
    return {{"x", x}, {"y", y}, {"kind", kind}};
}

PlayedGame with_bombs(const Rows& rows, const std::vector<json>& bombs = {}, const char* draws = "") {
    return PlayedGame{position_of(rows, {{"bombs", bombs}, {"draws", draws}}, "match3-bombs")};
}

/// Such as "row 1,0 wave 1".
std::vector<std::string> blasts_of(const json& round) {
    std::vector<std::string> blasts;
    for (const json& blast : round["blasts"])
        blasts.push_back(fmt::format("{} {},{} wave {}", blast["kind"].get<std::string>(), blast["x"].dump(),
                                     blast["y"].dump(), blast["wave"].dump()));
    return blasts;
}

TEST(Bombs, AVerticalSwapIntoFourMakesARowBombThatCountsButStays) {
    PlayedGame game = with_bombs({"RR.R", "..R.", "....", "...."}, {}, "YWY");
    game.exchange({2, 1}, {2, 0});
    EXPECT_EQ(game.state()["bombs"], json::array({bomb(2, 0, "row")}));
    EXPECT_EQ(game.board().front(), "YWRY");
    EXPECT_EQ(game.score(), 400 + 150);
}

TEST(Bombs, AHorizontalSwapMakesAColumnBombThatFalls) {
    PlayedGame game = with_bombs({"R...", ".R..", "R...", "R..."}, {}, "YWY");
    EXPECT_EQ(game.exchange({1, 1}, {0, 1}).state()["bombs"], json::array({bomb(0, 3, "column")}));
}

TEST(Bombs, AnLMakesABlockBombOutOfBothRuns) {
    PlayedGame game = with_bombs({"RR.R", "..R.", "..R.", "...."});
    const json made = game.exchange({3, 0}, {2, 0}).first_round()["made"].at(0);
    EXPECT_EQ(made["kind"], "block");
    EXPECT_EQ(made["cells"].size(), 5);
    EXPECT_THAT(game.feats(), testing::Contains("match3.block-bomb"));
}

TEST(Bombs, OneSwapCanMakeTwo) {
    PlayedGame game = with_bombs({"RRYR", "YYRY", "....", "...."});
    EXPECT_EQ(game.exchange({2, 0}, {2, 1}).first_round()["made"].size(), 2);
}

TEST(Bombs, NeitherACascadeNorANormalGameMakesAny) {
    PlayedGame game = with_bombs({"RRYY", "..R.", "....", "...."}, {}, "YYYRWRW");
    EXPECT_EQ(game.exchange({2, 1}, {2, 0}).points(), json({300, 500 + 150}));
    EXPECT_EQ(game.state()["bombs"], json::array());
    EXPECT_EQ(PlayedGame{position_of({"RR.R", "..R.", "....", "...."})}.exchange({2, 1}, {2, 0}).first_round()["made"],
              json::array());
}

TEST(Bombs, AChainGoesOffInOrderAndEachPieceCountsOnce) {
    PlayedGame game = with_bombs({"RR.R.", ".....", ".....", "....."},
                                 {bomb(4, 3, "block"), bomb(0, 3, "row"), bomb(0, 0, "column")});
    const json round = game.exchange({3, 0}, {2, 0}).first_round();
    EXPECT_THAT(blasts_of(round), testing::ElementsAre("column 0,0 wave 1", "row 0,3 wave 2", "block 4,3 wave 3"));
    EXPECT_EQ(round["points"], 100 * (3 + 3 + 4 + 2));
    EXPECT_THAT(game.feats(), testing::Contains("match3.bomb-chain"));
}

TEST(Bombs, OneBeingMadeSurvivesItsRoundAndTheOneInItsPlaceGoesOffFirst) {
    PlayedGame game = with_bombs({"RR.R", "..R.", "....", "...."}, {bomb(2, 1, "column")}, "YWWYWY");
    EXPECT_THAT(blasts_of(game.exchange({2, 1}, {2, 0}).first_round()), testing::ElementsAre("column 2,0 wave 1"));
    EXPECT_EQ(game.points(), json::array({700 + 150}));
    EXPECT_EQ(game.state()["bombs"], json::array({bomb(2, 3, "row")}));
}

TEST(Bombs, SwappingOneWithoutARunSetsNothingOff) {
    PlayedGame game = with_bombs({"RR.R", "....", "....", "...."}, {bomb(0, 3, "row"), bomb(1, 3, "block")});
    EXPECT_EQ(game.exchange({0, 3}, {1, 3}).fields("kind"), json({"swap", "swap_back"}));
}

}  // namespace
}  // namespace arcade::match3
