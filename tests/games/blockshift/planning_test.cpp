#include <gtest/gtest.h>

#include "positions.h"

namespace arcade::blockshift {
namespace {

PlayedGame with_pushers_at(int first, int second, const char* mode = "blockshift") {
    return game_at({.mode = mode, .first = pusher(first, "R"), .second = pusher(second, "W")});
}

TEST(Planning, AGameBeginsInPlanningWithNoClock) {
    const PlayedGame game = with_pushers_at(3, 17);
    EXPECT_EQ(game.state(), R"({
        "phase": "planning", "turns_left": 15, "score": 0, "timer_ms": null,
        "board": ["KBGRYWKB", "GRYWKBGR", "YWKBGRYW", "KBGRYWKB", "GRYWKBGR"],
        "loot": {"K": 0, "B": 0, "G": 0, "R": 0, "Y": 0, "W": 0},
        "pushers": [{"slot": 3, "color": "R", "size": 1, "blocked": [17]},
                    {"slot": 17, "color": "W", "size": 1, "blocked": [3]}]})"_json);
    EXPECT_FALSE(game.position().deadline());
}

TEST(Planning, APusherGoesRoundTheRim) {
    EXPECT_EQ(with_pushers_at(25, 9).move(1, "cw").slot(1), 0);
    EXPECT_EQ(with_pushers_at(0, 9).move(1, "ccw").slot(1), 25);
}

TEST(Planning, APusherSkipsTheOtherInItsOwnDirection) {
    EXPECT_EQ(with_pushers_at(3, 4).move(2, "ccw").slot(2), 2);
    EXPECT_EQ(with_pushers_at(3, 4).move(1, "cw").events(),
              R"([{"kind": "move", "ms": 0, "pusher": 1, "from": 3, "to": 5}])"_json);
}

TEST(Planning, PlacingOnATakenSlotGoesOnClockwise) {
    EXPECT_EQ(with_pushers_at(3, 25).place(1, 25).slot(1), 0);
}

TEST(Planning, StackedPushersShareASlot) {
    EXPECT_EQ(with_pushers_at(3, 4, "blockshift-stacked").move(1, "cw").slot(1), 4);
    EXPECT_EQ(with_pushers_at(3, 9, "blockshift-stacked").place(2, 3).slot(2), 3);
}

TEST(Planning, AGiantSkipsCornersAndTheOtherPusher) {
    EXPECT_EQ(with_pushers_at(6, 20, "blockshift-giant").move(1, "cw").slot(1), 8);
    EXPECT_EQ(with_pushers_at(2, 4, "blockshift-giant").move(1, "cw").slot(1), 5);
}

TEST(Planning, PusherTwoSkipsBothOfAGiantsSlots) {
    PlayedGame game = with_pushers_at(3, 2, "blockshift-giant");
    EXPECT_EQ(game.state()["pushers"], R"([{"slot": 3, "color": "R", "size": 2, "blocked": [1, 2, 7, 12, 20, 25]},
                                           {"slot": 2, "color": "W", "size": 1, "blocked": [3, 4]}])"_json);
    EXPECT_EQ(game.move(2, "cw").slot(2), 5);
}

TEST(Action, ClicksDoNotMoveTheDeadline) {
    PlayedGame game = game_at({});
    game.send({{"kind", "action"}}, Millis{700}).send({{"kind", "destroy"}, {"x", 0}, {"y", 0}}, Millis{900});
    EXPECT_EQ(game.position().deadline(), Millis{4700});
    EXPECT_EQ(PlayedGame::state_of(game.position(), {.time_left = Millis{3800}})["timer_ms"], 3800);
}

TEST(Action, ACubeVanishesAndNothingFallsYet) {
    PlayedGame game = game_at({.board = {"KBG", "RYW", "BGK"}});
    EXPECT_EQ(game.action().destroy(1, 1).board(), (Rows{"KBG", "R.W", "BGK"}));
    EXPECT_EQ(game.events(), R"([{"kind": "destroy", "ms": 0, "x": 1, "y": 1, "color": "Y", "size": 1}])"_json);
    EXPECT_EQ(game.destroy(1, 1).events(), json::array());
}

TEST(Action, ADestroyedPusherIsNull) {
    PlayedGame game = game_at({});
    EXPECT_EQ(game.action().destroy_pusher(1).events(), R"([{"kind": "destroy_pusher", "ms": 0, "pusher": 1}])"_json);
    EXPECT_EQ(game.state()["pushers"], R"([null, {"slot": 2, "color": "W", "size": 1}])"_json);
    EXPECT_EQ(game.destroy_pusher(1).events(), json::array());
}

TEST(Precision, AFourthClickIsRefusedAndTheNextTurnHasThreeAgain) {
    PlayedGame game = game_at({.mode = "blockshift-precision"});
    EXPECT_EQ(game.action().destroy(0, 0).destroy(1, 0).destroy_pusher(1).state()["destroys_left"], 0);
    const std::string refusal = "bad_input: no clicks are left this turn (max_destroys is 3)";
    EXPECT_EQ(game.answer_to(R"({"kind": "destroy", "x": 2, "y": 0})"), refusal);
    EXPECT_EQ(game.answer_to(R"({"kind": "destroy_pusher", "pusher": 2})"), refusal);
    EXPECT_EQ(game.wait().state()["destroys_left"], 3);
}

TEST(Precision, AClickOnNothingIsFree) {
    PlayedGame game = game_at({.mode = "blockshift-precision"});
    EXPECT_EQ(game.action().destroy(0, 0).destroy(0, 0).destroy_pusher(1).destroy_pusher(1).state()["destroys_left"],
              1);
}

TEST(Ending, TheLastTurnEndsTheGame) {
    PlayedGame game = game_at({.tuning = {{"turns", 2}}});
    EXPECT_EQ(game.pass().fields("turns_left", "deal"), json{1});
    EXPECT_EQ(game.events()[0]["pushers"], game.state()["pushers"]);
    EXPECT_EQ(game.pass().events(), R"([{"kind": "over", "ms": 0, "reason": "turns"}])"_json);
    EXPECT_EQ(game.state()["turns_left"], 0);
    EXPECT_EQ(game.state()["pushers"], R"([null, null])"_json);
    EXPECT_TRUE(game.position().outcome().over);
}

TEST(Ending, ResigningOrTheLimitStopsTheClockAndResolvesNothing) {
    PlayedGame game = game_at({.board = {"RRR", "BGK", "GKB"}});
    EXPECT_EQ(PlayedGame::events_of(*game.action().position().halted()).back()["reason"], "limit");
    EXPECT_EQ(game.resign().fields("reason"), json{"resigned"});
    EXPECT_FALSE(game.position().deadline());
    EXPECT_EQ(game.score(), 0);
}

}  // namespace
}  // namespace arcade::blockshift
