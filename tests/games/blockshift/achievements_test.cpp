#include <gmock/gmock.h>

#include "positions.h"

namespace arcade::blockshift {
namespace {

bool has_earned(const PlayedGame& game, const std::string& name) {
    const std::string id = "blockshift." + name;
    EXPECT_THAT(PlayedGame::mode_named("blockshift").achievements,
                testing::Contains(testing::Field(&Achievement::id, id)));
    return std::ranges::count(game.position().feats(1), id) == 1;
}

/// One run in the top row for each letter, a round after another.
PlayedGame after_runs_of(const std::string& colors, const json& tuning = json::object()) {
    std::string draws;
    for (const char color : colors.substr(1)) draws.append(3, color);
    return game_at({.board = {std::string(3, colors[0]), "KBG", "BGK"}, .draws = draws + "YWY", .tuning = tuning})
        .pass();
}

TEST(Achievement, FirstShiftNeedsTheLastTurnPlayed) {
    PlayedGame game = game_at({.tuning = {{"turns", 2}}});
    EXPECT_FALSE(has_earned(game.pass(), "first-win"));
    EXPECT_FALSE(has_earned(PlayedGame{game}.resign(), "first-win"));
    EXPECT_THAT(game.pass().position().feats(1), testing::ElementsAre("blockshift.first-win"));
}

TEST(Achievement, HeadOnNeedsAnUnbrokenLine) {
    const PlayedGame facing = game_at({.first = pusher(4, "R"), .second = pusher(16, "W")}).action();
    EXPECT_TRUE(has_earned(PlayedGame{facing}.wait(), "head-on"));
    EXPECT_FALSE(has_earned(PlayedGame{facing}.destroy(4, 2).wait(), "head-on"));
}

TEST(Achievement, HighFive) {
    EXPECT_TRUE(has_earned(game_at({.board = {"RRRRR", "KBGKB", "BGKBG"}, .draws = "YWYWY"}).pass(), "run-of-five"));
    EXPECT_FALSE(has_earned(game_at({.board = {"RRRRY", "KBGKB", "BGKBG"}, .draws = "YWYW"}).pass(), "run-of-five"));
}

TEST(Achievement, CrossroadsNeedsBothRunsAtOnce) {
    EXPECT_TRUE(has_earned(game_at({.board = {"KRG", "RRR", "BRK"}}).pass(), "crossing"));
    EXPECT_FALSE(has_earned(after_runs_of("RR"), "crossing"));
}

TEST(Achievement, ChainReaction) {
    EXPECT_TRUE(has_earned(after_runs_of("RRR"), "combo-3"));
    EXPECT_FALSE(has_earned(after_runs_of("RR"), "combo-3"));
}

TEST(Achievement, Avalanche) {
    EXPECT_TRUE(has_earned(after_runs_of("RRRRRR"), "combo-6"));
    EXPECT_FALSE(has_earned(after_runs_of("RRRRR"), "combo-6"));
}

TEST(Achievement, Paintbox) {
    EXPECT_TRUE(has_earned(after_runs_of("RYWG"), "four-colors"));
    EXPECT_FALSE(has_earned(after_runs_of("RYWR"), "four-colors"));
}

TEST(Achievement, DragonsHoard) {
    const auto after_looting_a_green = [](int greens) {
        return game_at({.loot = {{"G", greens}, {"R", 9}}}).action().destroy_pusher(2).wait();
    };
    EXPECT_TRUE(has_earned(after_looting_a_green(9), "hoard"));
    EXPECT_FALSE(has_earned(after_looting_a_green(8), "hoard"));
}

TEST(Achievement, GiantSlayer) {
    Shown shown{.mode = "blockshift-giant", .board = {"KBG", "YRR", "BRR"}};
    EXPECT_FALSE(has_earned(game_at(shown).action().wait(), "giant-loot"));
    shown.giants = {{{"x", 1}, {"y", 1}}};
    EXPECT_TRUE(has_earned(game_at(shown).action().wait(), "giant-loot"));
}

TEST(Achievement, Jackpot) {
    EXPECT_TRUE(has_earned(after_runs_of("RR", {{"points_step", 100}}), "big-turn"));
    EXPECT_FALSE(has_earned(after_runs_of("R", {{"points_step", 299}}), "big-turn"));
}

TEST(Achievement, MasterShifterNeedsTheGameFinished) {
    EXPECT_TRUE(has_earned(game_at({.score = 2000, .tuning = {{"turns", 1}}}).pass(), "high-score"));
    EXPECT_FALSE(has_earned(game_at({.score = 1999, .tuning = {{"turns", 1}}}).pass(), "high-score"));
    EXPECT_FALSE(has_earned(game_at({.score = 2000}).pass(), "high-score"));
}

}  // namespace
}  // namespace arcade::blockshift
