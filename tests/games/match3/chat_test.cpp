#include <gtest/gtest.h>

#include "base/unicode.h"
#include "played_game.h"

namespace arcade::match3 {
namespace {

json vote_in(const PlayedGame& game, std::string_view message) {
    const auto input = PlayedGame::mode_named("match3").read_chat(game.position(), words_of(folded(message)));
    return json::parse(input.value_or("null"));
}

const Rows chat_board{"RR..", "..R.", "....", "....", "....", "....", "....", "....", "....", "YY.Y"};

TEST(ChatVote, NamesAPairInAnyOfTheWaysThatPeopleType) {
    const PlayedGame game{position_of(chat_board)};
    for (const char* message : {"c1 c2", "c2 c1", "C2 UP", "c1 down", "  c1   C2 ", "c1c2", "c1-c2", "!c2 up",
                                "c1 c2 \U000E0000", "c1 c2\U000E0000", "c1 c2 \u034F", "c2 up\u034F", "Ｃ１ ｃ２"})
        EXPECT_EQ(vote_in(game, message), swap_of({2, 0}, {2, 1})) << message;
    for (const char* message : {"c10 d10", "d10 left", "c10 right"})
        EXPECT_EQ(vote_in(game, message), swap_of({2, 9}, {3, 9})) << message;
}

TEST(ChatVote, IgnoresTalkAndSwapsThatWouldNotScore) {
    const PlayedGame game{position_of(chat_board)};
    for (const char* message : {"", "hello", "c1", "c1 c1", "c1 c3", "a1 up", "d1 right", "e1 d1", "c0 c1", "c10 c11",
                                "a5 b5", "not c1 c2", "c1 c2 c3", "c2 upwards", "c99999999999999999999 up", "\xff\xfe"})
        EXPECT_EQ(vote_in(game, message), nullptr) << message;
}

TEST(ChatVote, CannotProbeAWithheldBoard) {
    EXPECT_EQ(vote_in(PlayedGame{position_of(chat_board)}.tell("pause"), "c1 c2"), nullptr);
}

}  // namespace
}  // namespace arcade::match3
