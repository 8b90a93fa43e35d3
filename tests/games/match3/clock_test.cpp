#include <gmock/gmock.h>

#include "played_game.h"

namespace arcade::match3 {
namespace {

using namespace std::chrono_literals;

PlayedGame timed_game() {
    return PlayedGame{{.mode = "match3-timed-1"}};
}

void expect_withheld(const PlayedGame& game) {
    for (const char* key : {"board", "bombs", "hint"}) EXPECT_EQ(game.state().at(key), nullptr) << key;
    EXPECT_TRUE(game.position().outcome().withheld);
    EXPECT_EQ(game.position().deadline(), std::nullopt);
    EXPECT_THAT(game.answer_to(swap_of({0, 0}, {1, 0}).dump()), testing::StartsWith("wrong_phase"));
}

TEST(TimedGame, WithholdsItsBoardUntilStart) {
    PlayedGame game = timed_game();
    expect_withheld(game);
    EXPECT_EQ(game.state()["phase"], "ready");
    EXPECT_EQ(game.state()["timer_ms"], 60'000);

    EXPECT_EQ(game.tell("start", 7s).position().deadline(), 67s);
    EXPECT_EQ(game.board().size(), 8);
    EXPECT_EQ(game.state()["hint"], nullptr);
}

TEST(TimedGame, RefusesASwapWhileTheLastOneWouldStillBePlaying) {
    PlayedGame game = timed_game();
    game.tell("start").send(game.legal_swap(), 1s);
    const Millis still = 1s + game.position().animation();
    EXPECT_GE(still, 1800ms);
    EXPECT_EQ(game.answer_to(game.legal_swap().dump(), still - 1ms), "busy: the last move plays for another 1 ms");
    EXPECT_EQ(game.answer_to(game.legal_swap().dump(), still), "accepted");
    EXPECT_EQ(PlayedGame::state_of(game.position(), {.time_left = 60s - still + 5ms})["busy_ms"], 5);
}

TEST(TimedGame, APauseDoesNotSkipAnAnimation) {
    PlayedGame game = timed_game();
    const Millis animation = game.tell("start").send(game.legal_swap(), 1s).position().animation();
    game.tell("pause", 1100ms).tell("resume", 90s);
    EXPECT_THAT(game.answer_to(game.legal_swap().dump(), 90s + animation - 101ms), testing::StartsWith("busy"));
    EXPECT_EQ(game.answer_to(game.legal_swap().dump(), 90s + animation - 100ms), "accepted");
}

TEST(TimedGame, ACascadeUnderWayAtZeroCounts) {
    PlayedGame game = timed_game();
    const Points score = game.tell("start").send(game.legal_swap(), 59'999ms).score();
    EXPECT_GT(score, 0);
    EXPECT_EQ(game.wait().score(), score);
    EXPECT_EQ(game.state()["over_reason"], "time");
}

TEST(Pausing, StopsTheClockAndWithholdsTheBoard) {
    PlayedGame game = timed_game();
    const Rows board = game.tell("start").board();
    expect_withheld(game.tell("pause", 10s));
    EXPECT_EQ(game.state()["timer_ms"], 50'000);
    EXPECT_EQ(game.tell("resume", 1h).position().deadline(), 1h + 50s);
    EXPECT_EQ(game.board(), board);
}

TEST(Pausing, TheSixthTimeUnranksATimedGame) {
    PlayedGame game = timed_game();
    game.tell("start");
    for (int left = 4; left >= 0; --left) {
        EXPECT_EQ(game.tell("pause").state()["pauses_left"], left);
        EXPECT_TRUE(game.tell("resume").position().outcome().ranked);
    }
    EXPECT_FALSE(game.tell("pause").position().outcome().ranked);
    EXPECT_FALSE(game.tell("resume").tell("finish").position().outcome().ranked);
    EXPECT_EQ(game.state()["pauses_left"], 0);
}

TEST(NormalGame, PausesFreelyAndIsNeverBusy) {
    PlayedGame game;
    for (int pause = 0; pause < 7; ++pause) {
        expect_withheld(game.tell("pause"));
        game.tell("resume").send(game.legal_swap());
    }
    EXPECT_TRUE(game.position().outcome().ranked);
    EXPECT_EQ(game.state()["pauses_left"], nullptr);
    EXPECT_EQ(game.state()["timer_ms"], nullptr);
}

TEST(Finishing, WorksFromAPauseAndShowsTheBoard) {
    PlayedGame game;
    const Rows board = game.send(game.legal_swap()).board();
    EXPECT_EQ(game.tell("pause").tell("finish").board(), board);
    EXPECT_EQ(game.state()["over_reason"], "finished");
}

TEST(Match3Achievements, TheFirstNeedsAFinishedGameWithASwap) {
    const auto after_a_swap = [] {
        PlayedGame game;
        return game.send(game.legal_swap());
    };
    EXPECT_THAT(after_a_swap().tell("finish").feats(), testing::ElementsAre("match3.first-game"));
    EXPECT_THAT(after_a_swap().resign().feats(), testing::IsEmpty());
    EXPECT_THAT(PlayedGame{}.tell("finish").feats(), testing::IsEmpty());
}

TEST(Match3Achievements, TheSprintNeedsTheOneMinuteClock) {
    const auto feats_with = [](const char* mode, Points score) {
        return PlayedGame{{.mode = mode, .setup = {{"score", score}}}}.tell("finish").feats();
    };
    EXPECT_THAT(feats_with("match3-timed-1", 15'000), testing::ElementsAre("match3.sprint"));
    EXPECT_THAT(feats_with("match3-timed-1", 14'999), testing::IsEmpty());
    EXPECT_THAT(feats_with("match3-timed-5", 15'000), testing::IsEmpty());
    EXPECT_THAT(feats_with("match3", 15'000), testing::IsEmpty());
}

TEST(Match3Achievements, TheMarathonComesWithTheHundredthSwap) {
    PlayedGame game{{.tuning = {{"width", 10}, {"height", 10}}}};
    for (int swap = 1; swap < 100; ++swap) game.send(game.legal_swap());
    EXPECT_THAT(game.feats(), testing::Not(testing::Contains("match3.marathon")));
    EXPECT_THAT(game.send(game.legal_swap()).feats(), testing::Contains("match3.marathon"));
}

TEST(Match3Achievements, FiveInALineEarnsOneAndFourDoNot) {
    const auto feats_of = [](const char* top_row) {
        const Custom custom = position_of({top_row, "..R..", ".....", "YY.Y."}, {{"draws", "WYWYW"}});
        return PlayedGame{custom}.exchange({2, 1}, {2, 0}).feats();
    };
    EXPECT_THAT(feats_of("RR.RR"), testing::ElementsAre("match3.run-of-five"));
    EXPECT_THAT(feats_of("RR.R."), testing::IsEmpty());
}

}  // namespace
}  // namespace arcade::match3
