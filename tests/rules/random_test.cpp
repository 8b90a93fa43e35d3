#include "rules/random.h"

#include <vector>

#include <gtest/gtest.h>

#include "rules/draws.h"

// The expected numbers come from a separate ChaCha20 written in Python, keyed with hashlib's BLAKE2b-256 of
// "purpose:seed". Stored games depend on them.

namespace arcade {
namespace {

std::vector<int> drawn(Random random, int bound, int count) {
    std::vector<int> numbers(count);
    for (int& number : numbers) number = random.below(bound);
    return numbers;
}

TEST(Random, GivesTheKnownNumbersAcrossTwoBlocks) {
    const std::vector known{774, 324, 70,  917, 490, 214, 275, 532, 902, 836,
                            244, 888, 283, 668, 858, 736, 259, 122, 114, 243};
    EXPECT_EQ(drawn({"seed", "board"}, 1000, 20), known);
}

TEST(Random, EachPurposeHasItsOwnStream) {
    EXPECT_EQ(drawn({"seed", "pushers"}, 6, 8), (std::vector{2, 1, 2, 4, 3, 0, 1, 5}));
}

TEST(Random, SkipsWordsThatWouldFavourSmallResults) {
    // The stream's fourth and fifth words are past twice this bound.
    const std::vector known{1466185774, 814083324, 115337070, 536214, 180328275, 412999532};
    EXPECT_EQ(drawn({"seed", "board"}, 1'500'000'000, 6), known);
}

TEST(Draws, TheScriptComesFirstAndUsesNoneOfTheStream) {
    Draws draws{{"seed", "pushers"}, 6, {Color::white, Color::black}};
    for (const Color expected : {Color::white, Color::black, Color::green, Color::blue})
        EXPECT_EQ(draws.next(), expected);
}

TEST(Draws, ACopyKeepsItsOwnPlace) {
    Draws draws{{"seed", "pushers"}, 6, {Color::white, Color::black}};
    Draws copy = draws;
    EXPECT_EQ(draws.next(), Color::white);
    EXPECT_EQ(copy.next(), Color::white);
}

}  // namespace
}  // namespace arcade
