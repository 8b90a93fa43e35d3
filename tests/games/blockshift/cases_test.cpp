#include <gtest/gtest.h>

#include "played_game.h"
#include "support/played_cases.h"

namespace arcade::blockshift {
namespace {

TEST(Cases, Standard) {
    cases::expect_all_to_hold<PlayedGame>("blockshift");
}

TEST(Cases, Stacked) {
    cases::expect_all_to_hold<PlayedGame>("blockshift-stacked");
}

TEST(Cases, Giant) {
    cases::expect_all_to_hold<PlayedGame>("blockshift-giant");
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
