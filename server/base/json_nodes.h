#pragma once

#include <cstdint>
#include <optional>
#include <string_view>
#include <vector>

#include <nlohmann/json_fwd.hpp>

// How a JsonDocument keeps its values: in one list, each followed by its parts.
namespace arcade {

struct JsonNode {
    enum class Kind { null, boolean, whole_number, other_number, string, array, object };

    Kind kind = Kind::null;
    /// How many nodes it takes, its parts included.
    uint32_t extent = 1;
    std::string_view key{};  ///< If it is an object's member.
    std::string_view string{};
    int64_t number = 0;  ///< Also a boolean.

    /// What it was read from: one or the other.
    std::string_view source{};
    const nlohmann::json* tree = nullptr;

    const JsonNode* first_part() const { return this + 1; }
    /// Its next sibling, which is also where its own parts end.
    const JsonNode* next() const { return this + extent; }
};

using JsonNodes = std::vector<JsonNode>;

/// Reads the JSON that games are played in, several times as fast as the library builds a tree. It gives up on
/// anything else, well formed or not: an escape, a byte that is not ASCII, a fraction, a long number, deep nesting.
/// The nodes point into the text.
std::optional<JsonNodes> read_plain_json(std::string_view text);

/// The nodes point into the tree.
JsonNodes nodes_of(const nlohmann::json& tree);
nlohmann::json tree_of(const JsonNode& node);

/// A whole number that a double holds exactly, however it was written.
std::optional<int64_t> as_integer(const nlohmann::json& value);

}  // namespace arcade
