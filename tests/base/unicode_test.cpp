#include "base/unicode.h"

#include <gtest/gtest.h>

#include "support/results.h"

namespace arcade {
namespace {

std::string repeated(std::string_view text, int times) {
    std::string all;
    for (int i = 0; i < times; ++i) all += text;
    return all;
}

TEST(Label, IsTrimmedAndComposed) {
    EXPECT_EQ(clean_label("name", "\uFEFF \u3000Zoe\u0308\u00A0\r\n", 24), "Zoë");
}

TEST(Label, CountsCharactersAsAReaderDoes) {
    for (const char* character : {"a", "語", "🇵🇹", "👍🏽", "👩\u200D👩\u200D👧", "q\u0307\u0323"}) {
        EXPECT_EQ(verdict_of(clean_label("name", repeated(character, 24), 24)), "ok") << character;
        EXPECT_EQ(verdict_of(clean_label("name", repeated(character, 25), 24)),
                  "bad_input: name may have at most 24 characters, and has 25");
    }
}

TEST(Label, HasALimitInBytesToo) {
    EXPECT_EQ(verdict_of(clean_label("name", "q" + repeated("\u0307", 600), 24)),
              "bad_input: name may have at most 1024 bytes");
}

TEST(Label, RefusesControlsAndOverrides) {
    for (const int point : {0x0A, 0x1B, 0x7F, 0x85, 0x2028, 0x202E, 0x2066}) {
        const JsonDocument name = parsed(fmt::format(R"("a\u{:04x}b")", point));
        EXPECT_EQ(verdict_of(clean_label("name", value_of(name.root().string()), 24)),
                  fmt::format("bad_input: name may not contain the control character U+{:04X}", point));
    }
}

TEST(Label, MustShowSomething) {
    for (const char* name : {"", "  ", "\u200B", "\u200D\u2060", "\u3164", "\u2800"})
        EXPECT_EQ(verdict_of(clean_label("name", name, 24)), "bad_input: name needs at least one visible character");
}

TEST(Folding, IgnoresCaseAccentsAndStyle) {
    EXPECT_EQ(folded("ÉＣo\u200Dle Straße"), "ecole strasse");
    EXPECT_EQ(words_of("a-b  語7."), (std::vector<std::string>{"a", "b", "語7"}));
}

}  // namespace
}  // namespace arcade
