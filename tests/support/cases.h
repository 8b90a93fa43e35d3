#pragma once

#include <algorithm>
#include <fstream>
#include <stdexcept>
#include <string>
#include <vector>

#include <nlohmann/json.hpp>

namespace arcade::cases {

/// The lines of tests/cases/NAME.jsonl, each `{name, mode, tuning, setup, inputs, expect, points}`.
inline std::vector<nlohmann::json> read(const std::string& name) {
    const std::string path = TESTS_DIR "/cases/" + name + ".jsonl";
    std::ifstream file{path};
    std::vector<nlohmann::json> cases;
    for (std::string line; std::getline(file, line);) cases.push_back(nlohmann::json::parse(line));
    if (cases.empty()) throw std::runtime_error("no cases in " + path);
    return cases;
}

/// Objects may have more keys than expected; lists match in full.
inline bool contains(const nlohmann::json& actual, const nlohmann::json& expected) {
    if (expected.is_array()) return actual.is_array() && std::ranges::equal(actual, expected, contains);
    if (!expected.is_object()) return actual == expected;
    return actual.is_object() &&
           std::ranges::all_of(expected.get_ref<const nlohmann::json::object_t&>(), [&](const auto& field) {
               return actual.contains(field.first) && contains(actual[field.first], field.second);
           });
}

}  // namespace arcade::cases
