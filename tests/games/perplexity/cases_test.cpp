#include <gtest/gtest.h>

#include "base/crypto.h"
#include "played_game.h"
#include "support/played_cases.h"

namespace arcade::perplexity {
namespace {

TEST(PerplexityCases, Hold) {
    cases::expect_all_to_hold<PlayedGame>("perplexity-arcade");
    cases::expect_all_to_hold<PlayedGame>("perplexity-voyage");
}

/// Of every event and state of the first inputs of a seeded game.
std::string fingerprint_of(const Custom& custom, int inputs) {
    PlayedGame game{custom};
    Random random{"seed", "bot"};
    std::string record = game.state().dump();
    Millis now{0};
    for (int input = 0; input < inputs; ++input) {
        game.send(json::parse(game.position().plan(Bot::random, random).inputs.at(0)), now);
        now += game.position().animation();
        record += game.events().dump() + game.state_at(now).dump();
    }
    return fmt::format("{} {}", PlayedGame::mode_named(custom.mode).rules_version, hex_hash_of(record).substr(0, 16));
}

// If one changes, stored games may no longer replay: keep the old rules, and give the new ones a new version.
TEST(PerplexityModes, PlayAsTheyAlwaysHave) {
    const json level = cases::read("perplexity-voyage").at(1)["setup"];
    EXPECT_EQ(fingerprint_of({.mode = "perplexity-arcade"}, 50), "1 f10059d9395e6af5");
    EXPECT_EQ(fingerprint_of({.mode = "perplexity-voyage", .setup = level}, 12), "1 61982b314ed3f61f");
}

}  // namespace
}  // namespace arcade::perplexity
