#include <gtest/gtest.h>

#include "games/perplexity/arcade/tray.h"
#include "played_game.h"

namespace arcade::perplexity {
namespace {

/// Started at 0, with a swap to be made in the outer ring and another in the inner. The first refills make no group.
PlayedGame holding(const json& powers, const json& specials = json::array()) {
    PlayedGame game{arcade_of({"RRYR", "", "", "...............YYRY"},
                              {{"powers", powers}, {"specials", specials}, {"draws", "RYRYRY"}})};
    return game.tell("start");
}

json timers_at(const PlayedGame& game, Millis now) {
    const json state = game.state_at(now);
    return {state["timer_ms"], state["freeze_ms"], state["double_ms"]};
}

TEST(PerplexityPowers, ComeInRotationAndAreLostToAFullTray) {
    using enum Power;
    Tray tray{{}};
    for (int earned = 0; earned < 3; ++earned) EXPECT_TRUE(tray.earn().kept);
    EXPECT_FALSE(tray.earn().kept);
    EXPECT_EQ(tray.held(), (std::vector{hammer, bomb, time}));
    value_of(tray.use(hammer, 0s));
    value_of(tray.use(time, 0s));
    tray.earn();
    tray.earn();
    EXPECT_EQ(tray.held(), (std::vector{bomb, double_points, hammer}));
}

TEST(PerplexityPowers, OneIsEarnedForEachThousandPoints) {
    PlayedGame game{{.tuning = {{"swap_ms", 0}, {"spin_ms", 0}, {"score_ms", 0}, {"fall_ms", 0}}}};
    Random random{"seed", "bot"};
    size_t earned = 0;
    while (game.score() < 8000) {
        earned += game.send(json::parse(game.position().plan(Bot::random, random).inputs.at(0)))
                      .fields("power", "power_earned")
                      .size();
        EXPECT_EQ(earned, game.score() / 1000);
        EXPECT_EQ(game.state()["next_power"]["progress"], game.score() % 1000);
    }
}

TEST(PerplexityPowers, TimeAndFreezeAddAMinuteAtMostAndThenLeaveTheRotation) {
    Tray tray{{Power::freeze}};
    std::vector<int64_t> seconds;
    for (int turn = 0; turn < 40; ++turn) {
        const PowerUsed used = value_of(tray.use(tray.held().front(), 0s));
        if (adds_time(used.power)) seconds.push_back(used.effect / 1s);
        tray.earn();
    }
    EXPECT_EQ(seconds, (std::vector<int64_t>{5, 10, 5, 10, 5, 10, 5, 10}));
    EXPECT_EQ(tray.bonus_left(), 0s);

    Tray hoard{std::vector(8, Power::time)};
    for (int use = 0; use < 6; ++use) value_of(hoard.use(Power::time, 0s));
    EXPECT_EQ(value_of(hoard.use(Power::time, 0s)).effect, 0s);
}

TEST(PerplexityPowers, AHammerTakesATileAndABombItsNeighboursToo) {
    EXPECT_EQ(holding({"hammer"}).use("hammer", 0s, {3, 1}).points(), json({10}));
    EXPECT_EQ(holding({"bomb"}).use("bomb", 0s, {2, 4}).first_round()["removed"].size(), 5);
    const json ring_tile = json::array({{{"ring", 2}, {"index", 4}, {"kind", "ring"}}});
    EXPECT_EQ(holding({"hammer"}, ring_tile).use("hammer", 0s, {2, 4}).first_round()["points"], 160);
}

TEST(PerplexityPowers, OnlyOneThatIsHeldCanBeUsedAndOnlyInPlay) {
    PlayedGame game = holding({"time", "hammer"});
    EXPECT_EQ(game.answer_to(R"({"kind":"power","power":"freeze"})"), "bad_input: the tray holds no freeze power");
    EXPECT_EQ(game.use("time").state()["powers"], json({"hammer"}));
    EXPECT_EQ(game.tell("pause").answer_to(R"({"kind":"power","power":"hammer","ring":0,"index":0})"),
              "wrong_phase: a power needs a game that is playing, and this one is paused");
}

TEST(PerplexityPowers, TimeMovesTheDeadline) {
    PlayedGame game = holding({"time"});
    EXPECT_EQ(game.use("time", 30s).position().deadline(), 130s);
    EXPECT_EQ(timers_at(game, 30s), json({100'000, 0, 0}));
    EXPECT_EQ(game.state()["bonus_left_ms"], 50'000);
}

TEST(PerplexityPowers, AFreezeHoldsTheClockAndASecondFollowsOn) {
    PlayedGame game = holding({"freeze", "freeze"});
    EXPECT_EQ(timers_at(game.use("freeze", 10s), 12s), json({110'000, 3000, 0}));
    EXPECT_EQ(timers_at(game.use("freeze", 14s), 14s), json({110'000, 6000, 0}));
    EXPECT_EQ(timers_at(game, 21s), json({109'000, 0, 0}));
    EXPECT_EQ(game.position().deadline(), 130s);
}

TEST(PerplexityPowers, DoubleLastsTenSeconds) {
    const auto points_at = [](Millis now) {
        return holding({"double"}).use("double", 1s).exchange({3, 17}, {3, 18}, now).first_round()["points"];
    };
    EXPECT_EQ(points_at(10'999ms), 60);
    EXPECT_EQ(points_at(11s), 30);
}

TEST(PerplexityPowers, APauseSpendsNeitherFreezeNorDoubleAndTimeStretchesNeither) {
    PlayedGame game = holding({"double", "freeze", "time"});
    game.use("double", 1s).use("freeze", 2s).tell("pause", 4s);
    EXPECT_EQ(timers_at(game, 50s), json({118'000, 3000, 7000}));
    EXPECT_EQ(timers_at(game.tell("resume", 100s).use("time", 101s), 101s), json({128'000, 2000, 6000}));
    EXPECT_EQ(game.exchange({3, 17}, {3, 18}, 106s).first_round()["doubled"], true);
}

TEST(PerplexityPowers, WhileBusyOnlyThoseThatLeaveTheBoardAloneAreTaken) {
    PlayedGame game = holding({"hammer", "freeze", "hammer"});
    const Millis busy = game.use("hammer", 1s, {3, 1}).position().animation();
    const std::string refusal = "busy: the last move plays for another 1 ms";
    game.use("freeze", 1s);
    EXPECT_EQ(game.answer_to(R"({"kind":"power","power":"hammer","ring":0,"index":0})", 1s + busy - 1ms), refusal);
    EXPECT_EQ(game.answer_to(spin_of(0, 1).dump(), 1s + busy - 1ms), refusal);
    EXPECT_EQ(game.answer_to(spin_of(0, 1).dump(), 1s + busy), "accepted");
}

}  // namespace
}  // namespace arcade::perplexity
