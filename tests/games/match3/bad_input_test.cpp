#include <gmock/gmock.h>

#include "played_game.h"

namespace arcade::match3 {
namespace {

TEST(Match3Input, OnlyNeighboursOnTheBoardCanBeSwapped) {
    const PlayedGame game;
    for (const Cell to : {Cell{1, 1}, Cell{2, 2}, Cell{3, 1}})
        EXPECT_EQ(game.answer_to(swap_of({1, 1}, to).dump()),
                  "bad_input: only two pieces that share a side can be swapped");
    EXPECT_EQ(game.answer_to(swap_of({7, 0}, {8, 0}).dump()),
              "bad_input: x 8, y 0 is off the board, which is 8 wide and 8 high");
    EXPECT_THAT(game.answer_to(swap_of({0, 0}, {0, -1}).dump()), testing::StartsWith("bad_input: to.y must be"));
    EXPECT_THAT(game.answer_to(R"({"kind":"swap","from":[0,0]})"), testing::StartsWith("bad_input: from.x is missing"));
    EXPECT_THAT(game.answer_to(R"({"kind":"action"})"), testing::StartsWith("bad_input: kind must be one of"));
}

TEST(Match3Input, EachBelongsToItsPhase) {
    const auto accepted_in = [](const PlayedGame& game) {
        std::string accepted;
        for (const char* kind : {"start", "pause", "resume", "finish"}) {
            const std::string answer = game.answer_to(json{{"kind", kind}}.dump());
            if (!answer.starts_with("wrong_phase")) accepted += fmt::format("{} {}; ", kind, answer);
        }
        return accepted;
    };
    PlayedGame game{{.mode = "match3-timed-5"}};
    EXPECT_EQ(accepted_in(game), "start accepted; finish accepted; ");
    EXPECT_EQ(accepted_in(game.tell("start")), "pause accepted; finish accepted; ");
    EXPECT_EQ(accepted_in(PlayedGame{}), "pause accepted; finish accepted; ");
    EXPECT_EQ(accepted_in(game.tell("pause")), "resume accepted; finish accepted; ");
    EXPECT_EQ(accepted_in(game.tell("finish")), "");
}

TEST(Match3Setup, IsRefusedWithItsCause) {
    const auto verdict_on = [](const Custom& custom) { return verdict_of(PlayedGame::start_of(custom)); };
    const Rows rows{"RR.R", "....", "....", "...."};
    const json one_bomb = R"([{"x": 0, "y": 0, "kind": "row"}])"_json;
    Custom holed = position_of(rows);
    holed.setup["board"][1] = "B.KB";

    const std::vector<std::pair<Custom, std::string>> refused{
        {holed, "setup.board has a hole at x 1, y 1"},
        {position_of({"....", ".RRR", "....", "...."}), "setup.board already has a run, from x 1, y 1"},
        {position_of({"....", "....", "....", "...."}), "setup.board has no legal swap"},
        {position_of(rows, {{"bombs", one_bomb}}), "this mode has no bombs"},
        {position_of(rows, {{"bombs", {one_bomb[0], one_bomb[0]}}}, "match3-bombs"), "has no other bomb"},
        {position_of(rows, R"({"bombs": [{"x": 4, "y": 0, "kind": "row"}]})"_json, "match3-bombs"), "bombs[0].x"},
        {position_of(rows, R"({"bombs": [{"x": 0, "y": 0, "kind": "star"}]})"_json, "match3-bombs"), "bombs[0].kind"},
        {{.mode = "match3-bombs", .setup = {{"bombs", one_bomb}}}, "given with the board"},
        {{.setup = {{"pushers", 1}}}, "unknown key"},
        {{.tuning = {{"time_ms", 1000}}}, "unknown key"},
        {{.tuning = {{"multiplier_percent", 100}}}, "tuning.multiplier_percent must be"},
        {{.tuning = {{"multiplier_percent", json::array()}}}, "a list of 1 to 16 numbers"},
        {{.tuning = {{"multiplier_percent", std::vector<int>(17, 100)}}}, "a list of 1 to 16 numbers"},
        {{.tuning = {{"multiplier_percent", {100, -1}}}}, "tuning.multiplier_percent[1] must be"},
    };
    for (const auto& [custom, cause] : refused) EXPECT_THAT(verdict_on(custom), testing::HasSubstr(cause));
    EXPECT_EQ(verdict_on(position_of(rows, {{"bombs", json::array()}})), "ok");
}

TEST(Match3Tuning, AnotherMultiplierTableStartsANewSeason) {
    const auto fingerprint_with = [](const json& table) {
        const Tuning standard{PlayedGame::mode_named("match3").knobs};
        return value_of(standard.with(document_of({{"multiplier_percent", table}}).root())).scoring_fingerprint();
    };
    EXPECT_EQ(fingerprint_with({100, 125, 150, 175, 200, 250, 300}), "{}");
    EXPECT_EQ(fingerprint_with({100, 125}), R"({"multiplier_percent":[100,125]})");
}

}  // namespace
}  // namespace arcade::match3
