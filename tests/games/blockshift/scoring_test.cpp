#include "games/blockshift/scoring.h"

#include <gtest/gtest.h>

#include "positions.h"

namespace arcade::blockshift {
namespace {

/// The whites score, and then the reds that fall into line.
Shown two_rounds() {
    return {.board = {"GBKY", "KRRB", "WWWR"}, .draws = "YKBGYK"};
}

TEST(Score, GrowsByAStepForEachCubeBeyondTheSecond) {
    EXPECT_EQ(game_at({.board = {"RRRRRRRR", "KBGKBGKB", "GKBGKBGK"}, .draws = "YWYWYWYW"}).pass().points(), json{60});
}

TEST(Score, EachRoundRaisesTheComboAndLootRaisesItsColour) {
    Shown shown = two_rounds();
    EXPECT_EQ(game_at(shown).pass().points(), (json{10, 20}));
    shown.loot = {{"R", 2}};
    EXPECT_EQ(game_at(shown).pass().points(), (json{10, 24}));
}

TEST(Score, LootCollectedThisTurnAlreadyCounts) {
    PlayedGame game = game_at({.board = {"KBG", "GKB", "RRR"}, .first = pusher(9, "R"), .draws = "YWY"});
    EXPECT_EQ(game.action().destroy_pusher(2).wait().points(), json{11});
    EXPECT_EQ(game.fields("bonus_percent", "score"), json{10});
}

TEST(Score, AFractionRoundsHalfUp) {
    Shown shown = two_rounds();
    shown.loot = {{"W", 1}};
    shown.tuning = {{"loot_percent", 5}, {"combo_step_percent", 24}};
    EXPECT_EQ(game_at(shown).pass().points(), (json{11, 12}));
}

TEST(Score, AnEmptyFirstRoundRaisesTheComboOnlyIfTunedTo) {
    Shown shown{.board = {"KBG", "GRB", "R.R"}, .draws = "YWYW"};
    EXPECT_EQ(game_at(shown).pass().points(), json{10});
    shown.tuning = {{"combo_counts_empty_round", true}};
    EXPECT_EQ(game_at(shown).pass().points(), json{20});
}

TEST(Score, AnLIsTwoRunsAndItsCornerVanishesWithTheSecond) {
    PlayedGame game = game_at({.board = {"RRR", "RBG", "RGB"}, .draws = "KYKWY", .tuning = {{"turns", 1}}});
    EXPECT_EQ(game.pass().events(), R"([
        {"kind": "score", "ms": 500, "points": 10, "color": "R", "combo": 1, "bonus_percent": 0, "score": 10,
         "cells": [{"x": 0, "y": 0}, {"x": 1, "y": 0}, {"x": 2, "y": 0}],
         "removed": [{"x": 1, "y": 0}, {"x": 2, "y": 0}]},
        {"kind": "score", "ms": 500, "points": 10, "color": "R", "combo": 1, "bonus_percent": 0, "score": 20,
         "cells": [{"x": 0, "y": 0}, {"x": 0, "y": 1}, {"x": 0, "y": 2}],
         "removed": [{"x": 0, "y": 0}, {"x": 0, "y": 1}, {"x": 0, "y": 2}]},
        {"kind": "fall", "ms": 1000, "moves": [], "spawns": [
            {"x": 0, "y": 2, "color": "K"}, {"x": 0, "y": 1, "color": "Y"}, {"x": 0, "y": 0, "color": "K"},
            {"x": 1, "y": 0, "color": "W"}, {"x": 2, "y": 0, "color": "Y"}]},
        {"kind": "over", "ms": 0, "reason": "turns"}])"_json);
}

TEST(Score, AfterAHundredRoundsTheTurnEndsAsItStands) {
    PlayedGame game = game_at({.board = {"RRR", "KBG", "BGK"}, .draws = std::string(1000, 'R')});
    EXPECT_EQ(game.pass().points().size(), 100U);
    EXPECT_EQ(game.score(), 10 * 5050);
    EXPECT_EQ(game.board()[0], "RRR");
}

TEST(Score, StopsAtItsLimitUnderTheMostGenerousTuning) {
    PlayedGame game =
        game_at({.board = Rows(16, std::string(16, 'R')),
                 .loot = {{"R", max_loot}},
                 .draws = std::string(size_t{256} * 20, 'R'),
                 .tuning = {{"points_step", 1000}, {"combo_step_percent", 1000}, {"loot_percent", 1000}}});
    EXPECT_EQ(game.action().wait().score(), 9'007'199'254'740'991);
    EXPECT_EQ(game.state()["loot"]["R"], max_loot);
}

TEST(Score, TheLargestRunPossibleDoesNotOverflow) {
    std::vector<Knob> generous = knobs();
    for (Knob& knob : generous) knob.standard = knob.max;
    Loot loot;
    loot[Color::red] = max_loot;
    const Settings settings{Variant::standard, Tuning{generous}};
    EXPECT_EQ(run_points({{{0, 0}, max_grid_side, 1}, Color::red}, max_scoring_rounds + 1, loot, settings),
              Points{14'000} * 1001 * 10'000'001);
}

}  // namespace
}  // namespace arcade::blockshift
