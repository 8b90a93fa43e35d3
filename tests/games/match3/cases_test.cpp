#include <gtest/gtest.h>

#include "base/crypto.h"
#include "played_game.h"
#include "support/played_cases.h"

namespace arcade::match3 {
namespace {

TEST(Match3Cases, Hold) {
    cases::expect_all_to_hold<PlayedGame>("match3");
    cases::expect_all_to_hold<PlayedGame>("match3-bombs");
}

/// Of every event and state of a game's first inputs.
std::string fingerprint_of(const Mode& mode) {
    PlayedGame game{{.mode = std::string{mode.id}}};
    std::string record = game.state().dump();
    Millis now{0};
    for (int input = 0; input < 40 && !game.position().outcome().over; ++input) {
        game.send(game.legal_swap(), now);
        now += game.position().animation();
        record += game.events().dump() + game.state().dump();
    }
    return fmt::format("{} {} {}", mode.id, mode.rules_version, hex_hash_of(record).substr(0, 16));
}

// If one changes, stored games may no longer replay: keep the old rules, and give the new ones a new version.
TEST(Match3Modes, PlayAsTheyAlwaysHave) {
    std::vector<std::string> fingerprints;
    for (const Mode& mode : modes()) fingerprints.push_back(fingerprint_of(mode));
    EXPECT_EQ(fingerprints,
              (std::vector<std::string>{"match3 1 a7065bcb1d8629db", "match3-timed-1 1 44ccff1e58397338",
                                        "match3-timed-5 1 4898903c34f47019", "match3-timed-10 1 4b1cc9b86b76bc5c",
                                        "match3-bombs 1 362f52e9bd50eab5"}));
}

}  // namespace
}  // namespace arcade::match3
