#include <gtest/gtest.h>

#include "positions.h"

namespace arcade::blockshift {
namespace {

/// The bottom row after a white pusher has pushed it from the left.
std::string pushed(const std::string& row) {
    PlayedGame game = game_at({.board = {"BKBKB", "KBKBK", row}, .first = pusher(13, "W")});
    return game.action().destroy_pusher(2).wait().board().back();
}

TEST(Push, ShovesTheWholeLine) {
    EXPECT_EQ(pushed("RGWYB"), "WRGWY");
}

TEST(Push, AGapAbsorbsThePush) {
    EXPECT_EQ(pushed("RG.YB"), "WRGYB");
}

TEST(Push, ACubeShovedOverTheEdgeIsLoot) {
    PlayedGame game = game_at({.board = {"KBG", "GYK", "BGY"}, .first = pusher(4, "R"), .tuning = {{"turns", 1}}});
    EXPECT_EQ(game.action().destroy_pusher(2).wait().events(), R"([
        {"kind": "push", "ms": 1500, "pusher": 1, "moves": [
            {"from": {"x": 3, "y": 1}, "to": {"x": 2, "y": 1}, "color": "R", "size": 1, "pusher": 1},
            {"from": {"x": 2, "y": 1}, "to": {"x": 1, "y": 1}, "color": "K", "size": 1},
            {"from": {"x": 1, "y": 1}, "to": {"x": 0, "y": 1}, "color": "Y", "size": 1},
            {"from": {"x": 0, "y": 1}, "to": {"x": -1, "y": 1}, "color": "G", "size": 1}]},
        {"kind": "loot", "ms": 1000, "pieces": [{"x": -1, "y": 1, "color": "G", "size": 1}],
         "loot": {"K": 0, "B": 0, "G": 1, "R": 0, "Y": 0, "W": 0}},
        {"kind": "over", "ms": 0, "reason": "turns"}])"_json);
}

TEST(Push, FacingPushersUndoEachOtherAndAMerelyShovedOneStillWaits) {
    PlayedGame game = game_at({.first = pusher(4, "R"), .second = pusher(16, "W")});
    EXPECT_EQ(game.action().wait().board(), quiet_board());
    const json pushes = game.fields("moves", "push");
    EXPECT_EQ(pushes[0].back(),
              R"({"from": {"x": 4, "y": 5}, "to": {"x": 4, "y": 6}, "color": "W", "size": 1, "pusher": 2})"_json);
    EXPECT_EQ(pushes[1].front()["pusher"], 2);
    EXPECT_EQ(pushes[1].back(), R"({"from": {"x": 4, "y": 0}, "to": {"x": 4, "y": -1}, "color": "R", "size": 1})"_json);
    EXPECT_EQ(game.state()["loot"], R"({"K": 0, "B": 0, "G": 0, "R": 1, "Y": 0, "W": 1})"_json);
}

TEST(Push, StackedPushersMoveTheLineTwoCells) {
    PlayedGame game = game_at({.mode = "blockshift-stacked", .first = pusher(25, "R"), .second = pusher(25, "W")});
    EXPECT_EQ(game.action().wait().board()[0], "WRKBGRYW");
    EXPECT_EQ(game.state()["loot"], R"({"K": 1, "B": 1, "G": 0, "R": 0, "Y": 0, "W": 0})"_json);
}

Shown with_a_giant(const Rows& board, Cell giant) {
    return {.mode = "blockshift-giant", .board = board, .giants = {{{"x", giant.x}, {"y", giant.y}}}};
}

TEST(Giant, PushesTwoCellsAsOneEvent) {
    PlayedGame game = game_at({.mode = "blockshift-giant", .board = {"KBG", "GYK", "BGY"}, .first = pusher(0, "R")});
    EXPECT_EQ(game.action().destroy_pusher(2).wait().board(), (Rows{"RRG", "RRK", "KBY"}));
    EXPECT_EQ(game.fields("moves", "push")[0][0],
              R"({"from": {"x": 0, "y": -2}, "to": {"x": 0, "y": 0}, "color": "R", "size": 2, "pusher": 1})"_json);
    EXPECT_EQ(game.state()["giants"], R"([{"x": 0, "y": 0}])"_json);
}

TEST(Giant, ShovedInOneLineItShovesInBoth) {
    Shown shown = with_a_giant({"KBGY", "YRRK", "BRRG"}, {1, 1});
    shown.second = pusher(11, "W");
    shown.draws = "G";
    EXPECT_EQ(game_at(shown).action().destroy_pusher(1).wait().board(), (Rows{"KGGY", "YBRR", "WBRR"}));
}

TEST(Giant, PartlyOutsideItIsFourLoot) {
    Shown shown = with_a_giant({"KBG", "YRR", "BRR"}, {1, 1});
    shown.second = pusher(9, "W");
    PlayedGame game = game_at(shown);
    EXPECT_EQ(game.action().destroy_pusher(1).wait().state()["loot"]["R"], 4);
    EXPECT_EQ(game.fields("pieces", "loot")[0], R"([{"x": 2, "y": 1, "color": "R", "size": 2}])"_json);
}

TEST(Giant, AClickOnAnyOfItsCellsDestroysIt) {
    PlayedGame game = game_at(with_a_giant({"KBG", "YRR", "BRR"}, {1, 1}));
    EXPECT_EQ(game.action().destroy(2, 2).board(), (Rows{"KBG", "Y..", "B.."}));
    EXPECT_EQ(game.events(), R"([{"kind": "destroy", "ms": 0, "x": 1, "y": 1, "color": "R", "size": 2}])"_json);
}

TEST(Giant, CountsTowardARunButOnlySmallCubesVanish) {
    Shown shown = with_a_giant({"KBG", "YRR", "RRR"}, {1, 1});
    shown.draws = "W";
    PlayedGame game = game_at(shown);
    EXPECT_EQ(game.pass().points(), json{10});
    EXPECT_EQ(game.board(), (Rows{"WBG", "KRR", "YRR"}));
}

TEST(Giant, ARunNeedsASmallCube) {
    Shown shown = with_a_giant({"KBGY", "RRRR", "RRRR"}, {0, 1});
    shown.giants.push_back({{"x", 2}, {"y", 1}});
    EXPECT_EQ(game_at(shown).pass().fields("kind"), json{"deal"});
}

TEST(Giant, FallsOnlyWithBothCellsClearAndShelteredHolesAreFilledInPlace) {
    Shown shown = with_a_giant({"RRG", "RRK", "..Y", "B.G"}, {0, 0});
    shown.draws = "KWY";
    EXPECT_EQ(game_at(shown).pass().board(), (Rows{"KYG", "RRK", "RRY", "BWG"}));
}

}  // namespace
}  // namespace arcade::blockshift
