#include "games/match3/invariants.h"

#include <gtest/gtest.h>

#include "games/match3/play.h"
#include "games/match3/swaps.h"
#include "played_game.h"

namespace arcade::match3 {
namespace {

/// What is reported of an honest move after someone has tampered with it.
std::string reported(void (*tamper)(Step&)) {
    const State start = new_game({Variant::normal, Tuning{knobs()}}, "seed");
    Step move = value_of(play(start, legal_swaps(start.board).front(), {}));
    tamper(move);
    return broken_invariant(start, move).value_or("nothing");
}

TEST(Match3Invariants, NoticeEachKindOfDamage) {
    EXPECT_EQ(reported([](Step&) {}), "nothing");
    EXPECT_EQ(reported([](Step& move) { move.state.board[{0, 0}] = {}; }), "the board has a hole");
    EXPECT_EQ(reported([](Step& move) { move.state.board[{0, 0}] = Piece{Color::red, Bomb::row}; }),
              "there is a bomb in a mode without bombs");
    EXPECT_EQ(reported([](Step& move) {
                  for (const Cell cell : Area{{0, 0}, 1, 3}) move.state.board[cell] = Piece{Color::red};
              }),
              "a run is left on the board");
    EXPECT_EQ(reported([](Step& move) { move.events.pop_back(); }),
              "the events do not lead from the old board to the new");
    EXPECT_EQ(reported([](Step& move) { ++move.state.swaps_left; }), "swaps_left is miscounted");
    EXPECT_EQ(reported([](Step& move) { ++move.state.score; }), "the score events do not add up to the score");
    EXPECT_EQ(reported([](Step& move) { move.deadline = Millis{1}; }), "the clock does not fit the phase");
}

TEST(Match3Invariants, HoldOnBoardsOfEveryShape) {
    Random shapes{"seed", "shapes"};
    for (int deal = 0; deal < 40; ++deal) {
        const json tuning{{"width", 4 + shapes.below(13)}, {"height", 4 + shapes.below(13)}, {"colors", 4 + deal % 3}};
        PlayedGame game{{.mode = "match3-bombs", .tuning = tuning, .seed = std::to_string(deal)}};
        for (int move = 0; move < 15 && !game.position().outcome().over; ++move) game.send(game.legal_swap());
        EXPECT_GT(game.score(), 0) << tuning;
    }
}

}  // namespace
}  // namespace arcade::match3
