#include <gmock/gmock.h>

#include "base/crypto.h"
#include "duel.h"
#include "games/biquadris/modes.h"
#include "support/played_cases.h"

namespace arcade::biquadris {
namespace {

class PlayedGame : public BasicPlayedGame<PlayedGame, modes> {
public:
    explicit PlayedGame(const Custom& custom = {}) : BasicPlayedGame{custom} {}
};

TEST(BiquadrisCases, Hold) {
    cases::expect_all_to_hold<PlayedGame>("biquadris");
}

// If it changes, stored games may no longer replay: keep the old rules, and give the new ones a new version.
TEST(BiquadrisModes, PlayAsTheyAlwaysHave) {
    std::string record;
    for (Level level = 0; level <= top_level; ++level) {
        PlayedGame game{{.tuning = {{"start_level", level}, {"width", 6}}}};
        for (int turn = 0; !game.position().outcome().over; ++turn) {
            const json input{{"kind", std::array{"clockwise", "right", "drop"}[turn % 3]}, {"times", 1 + turn % 5 / 2}};
            game.send(game.state()["phase"] == "special" ? json{{"kind", "special"}, {"action", "heavy"}} : input);
            record += game.events().dump() + game.state().dump();
        }
    }
    EXPECT_EQ(fmt::format("{} {}", modes().front().rules_version, hex_hash_of(record).substr(0, 16)),
              "1 dbb16884ab37d90d");
}

TEST(BiquadrisInput, IsRefusedByTheFieldAtFault) {
    const PlayedGame game;
    for (const auto& [input, field] : {std::pair{R"({"kind":"left","times":101})", "times"},
                                       {R"({"kind":"drop","times":-1})", "times"},
                                       {R"({"kind":"replace","block":"*"})", "block"},
                                       {R"({"kind":"special","action":"force"})", "block"},
                                       {R"({"kind":"special","action":"tickle"})", "action"}})
        EXPECT_THAT(game.answer_to(input), testing::StartsWith(fmt::format("bad_input: {}", field)));
}

TEST(BiquadrisSetup, IsRefusedByTheFieldAtFault) {
    for (const auto& [setup, field] : {std::pair{R"({"sequences":["I"]})", "sequences must"},
                                       {R"({"sequences":["I",""]})", "sequences[1]"},
                                       {R"({"sequences":["IX","I"]})", "sequences[0]"},
                                       {R"({"stacks":[["IIII"],[]]})", "stacks[0][0]"},
                                       {R"({"stacks":[[],["I.."]]})", "stacks[1][0]"},
                                       {R"({"stacks":[["I...","....","....","....","...."],[]]})", "top four rows"}}) {
        const auto start = PlayedGame::start_of({.tuning = {{"width", 4}, {"height", 8}}, .setup = json::parse(setup)});
        EXPECT_THAT(start ? "accepted" : start.error().message, testing::HasSubstr(field));
    }
}

TEST(BiquadrisReview, CountsEachPlayersGame) {
    PlayedGame game{{.tuning = {{"width", 4}}, .setup = R"({"sequences": ["O", "I"]})"_json}};
    game.send_all(R"([{"kind": "drop"}, {"kind": "drop"}, {"kind": "right", "times": 2}, {"kind": "drop"},
                      {"kind": "special", "action": "blind"}])"_json);
    EXPECT_THAT(game.position().feats(1), testing::ElementsAre("biquadris.special"));
    EXPECT_THAT(game.send(R"({"kind": "drop"})"_json).position().feats(2),
                testing::ElementsAre("biquadris.blind-clear"));
    EXPECT_THAT(game.position().feats(1), testing::IsEmpty());
    EXPECT_PRED2(cases::contains, game.resign().review(), R"({"seats": [
        {"blocks": 2, "rows": 2, "best_clear": 2, "blocks_cleared": 2, "specials": {"blind": 1, "force": 0},
         "best_move": {"points": 6, "version": 4}},
        {"blocks": 2, "rows": 2, "best_clear": 1, "specials": {"blind": 0}}]})"_json);
}

TEST(BiquadrisInvariants, NoticeWhatTheEventsDoNotExplain) {
    const Duel before;
    Step step = Duel{}.send(Drop{}).step();
    step.events.clear();
    EXPECT_EQ(broken_invariant(before.state(), step), "player 1: the events do not account for the cells");
}

}  // namespace
}  // namespace arcade::biquadris
