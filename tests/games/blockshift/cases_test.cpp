#include "support/cases.h"

#include <gtest/gtest.h>

#include "played_game.h"

namespace arcade::blockshift {
namespace {

void expect_case_to_hold(const json& given) {
    SCOPED_TRACE(given["name"]);
    PlayedGame game{{.mode = given["mode"], .tuning = given["tuning"], .setup = given["setup"]}};
    json points = json::array();
    for (const json& input : given["inputs"])
        for (const json& scored : game.send(input).points()) points.push_back(scored);
    EXPECT_PRED2(cases::contains, game.state(), given["expect"]);
    EXPECT_EQ(points, given["points"]);
}

TEST(Cases, Standard) {
    for (const json& given : cases::read("blockshift")) expect_case_to_hold(given);
}

TEST(Cases, Stacked) {
    for (const json& given : cases::read("blockshift-stacked")) expect_case_to_hold(given);
}

TEST(Cases, Giant) {
    for (const json& given : cases::read("blockshift-giant")) expect_case_to_hold(given);
}

TEST(Cases, AStateMayHaveMoreKeysButNotMoreItems) {
    const json state = R"({"score": 1, "giants": [{"x": 1, "y": 2}]})"_json;
    EXPECT_TRUE(cases::contains(state, R"({"giants": [{"x": 1}]})"_json));
    EXPECT_FALSE(cases::contains(state, R"({"giants": [{"x": 2}]})"_json));
    EXPECT_FALSE(cases::contains(state, R"({"giants": []})"_json));
    EXPECT_FALSE(cases::contains(state, R"({"loot": {}})"_json));
}

}  // namespace
}  // namespace arcade::blockshift
