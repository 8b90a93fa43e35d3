#include <gmock/gmock.h>
#include <nlohmann/json.hpp>
#include <rapidcheck/gtest.h>

#include "base/json_writer.h"
#include "support/results.h"

namespace arcade {
namespace {

using testing::HasSubstr;

std::string written(std::string_view text) {
    return json_text([&](JsonWriter& out) { out.value(text); });
}

RC_GTEST_PROP(JsonWriter, WritesTextAsTheLibraryDoes, (const std::vector<uint8_t>& picks)) {
    std::string text;
    for (const uint8_t pick : picks)
        text +=
            pick < 0x80 ? std::string(1, static_cast<char>(pick)) : std::array{"é", "語", "🦊", "\u2028"}.at(pick % 4);
    RC_ASSERT(written(text) == nlohmann::json(text).dump());
}

RC_GTEST_PROP(JsonWriter, WritesAnyBytesAsValidJson, (const std::vector<char>& bytes)) {
    RC_ASSERT(nlohmann::json::accept(written({bytes.data(), bytes.size()})));
}

RC_GTEST_PROP(JsonWriter, WritesNumbersAsTheLibraryDoesWhateverRoomItBeginsWith,
              (const std::vector<int64_t>& numbers, const std::vector<int8_t>& small, uint8_t expected_size)) {
    JsonWriter out{expected_size};
    out.object([&] { out.key("numbers").values(numbers).key("small").values(small); });
    RC_ASSERT(std::move(out).take() == (nlohmann::json{{"numbers", numbers}, {"small", small}}.dump()));
}

TEST(JsonWriter, PlacesCommasInNestedValues) {
    const std::string text = json_object([](JsonWriter& out) {
        out.key("a").values(std::array{1, -2}).key("b").object([] {}).field("c", std::optional<int>{});
        out.key("d").objects(std::array{true, false}, [&](bool flag) { out.field("on", flag); });
    });
    EXPECT_EQ(text, R"({"a":[1,-2],"b":{},"c":null,"d":[{"on":true},{"on":false}]})");
}

TEST(JsonReader, AnErrorNamesThePathToTheField) {
    const JsonDocument document = parsed(R"({"setup": {"pushers": [{"slot": 3}, {"slot": 26}]}})");
    const auto pushers = value_of(document.root()["setup"]["pushers"].items());
    EXPECT_EQ(pushers[0]["slot"].integer(0, 25), 3);
    EXPECT_EQ(verdict_of(pushers[1]["slot"].integer(0, 25)),
              "bad_input: setup.pushers[1].slot must be a whole number from 0 to 25");
}

TEST(JsonReader, AWholeNumberIsOneHoweverItIsWritten) {
    for (const char* text : {"4000", "4000.0", "4e3"}) EXPECT_EQ(parsed(text).root().integer(0, 5000), 4000) << text;
    for (const char* text : {"0.5", "\"4\"", "true", "18446744073709551615", "1e300", "-1"})
        EXPECT_FALSE(parsed(text).root().integer(0, 5000)) << text;
}

TEST(JsonReader, NestsThirtyTwoDeepAndNoMore) {
    const auto nested = [](size_t depth) { return std::string(depth, '[') + std::string(depth, ']'); };
    EXPECT_TRUE(JsonDocument::parse(nested(32)));
    EXPECT_THAT(verdict_of(JsonDocument::parse(nested(33))), HasSubstr("at most 32 deep"));
    EXPECT_TRUE(JsonDocument::parse("\"\\\"" + nested(40) + "\""));
}

TEST(JsonReader, RefusesWhatItWouldOtherwiseMisread) {
    EXPECT_THAT(verdict_of(JsonDocument::parse(std::string_view{"{}\0x", 4})), HasSubstr("NUL"));
    EXPECT_THAT(verdict_of(JsonDocument::parse_saved(R"({"a": {"b": 1, "b": 2}})")), HasSubstr("\"b\" is given twice"));
    EXPECT_TRUE(JsonDocument::parse_saved("\uFEFF{\"a\": {\"b\": 1},\r\n\"b\": 2}"));
}

}  // namespace
}  // namespace arcade
