#include "base/json_nodes.h"

#include <cmath>

#include <nlohmann/json.hpp>

namespace arcade {
namespace {

JsonNode leaf_of(const nlohmann::json& value) {
    using enum JsonNode::Kind;
    if (value.is_boolean()) return {.kind = boolean, .number = value.get<bool>() ? 1 : 0};
    if (value.is_string()) return {.kind = string, .string = value.get_ref<const std::string&>()};
    if (const auto whole = as_integer(value)) return {.kind = whole_number, .number = *whole};
    if (value.is_number()) return {.kind = other_number};
    if (value.is_structured()) return {.kind = value.is_object() ? object : array};
    return {};
}

void add_nodes(std::string_view key, const nlohmann::json& value, JsonNodes& nodes) {
    const size_t index = nodes.size();
    nodes.push_back(leaf_of(value));
    for (auto part = value.begin(); value.is_structured() && part != value.end(); ++part)
        add_nodes(value.is_object() ? part.key() : std::string_view{}, *part, nodes);
    nodes[index].extent = static_cast<uint32_t>(nodes.size() - index);
    nodes[index].key = key;
    nodes[index].tree = &value;
}

}  // namespace

JsonNodes nodes_of(const nlohmann::json& tree) {
    JsonNodes nodes;
    add_nodes({}, tree, nodes);
    return nodes;
}

nlohmann::json tree_of(const JsonNode& node) {
    return node.tree ? *node.tree : nlohmann::json::parse(node.source);
}

std::optional<int64_t> as_integer(const nlohmann::json& value) {
    constexpr double exact_limit = 9007199254740992.0;
    if (!value.is_number()) return std::nullopt;
    const auto number = value.get<double>();
    if (std::abs(number) > exact_limit || std::trunc(number) != number) return std::nullopt;
    return value.get<int64_t>();
}

}  // namespace arcade
