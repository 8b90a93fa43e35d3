#include "base/json_reader.h"

#include <algorithm>
#include <set>

#include <fmt/format.h>
#include <nlohmann/json.hpp>

#include "base/json_nodes.h"
#include "base/text.h"

namespace arcade {
namespace {

bool nests_too_deep(std::string_view text) {
    int depth = 0;
    bool in_string = false;
    for (size_t i = 0; i < text.size(); ++i) {
        const char byte = text[i];
        if (byte == '"')
            in_string = !in_string;
        else if (in_string && byte == '\\')
            ++i;
        else if (!in_string && (byte == '}' || byte == ']'))
            --depth;
        else if (!in_string && (byte == '{' || byte == '[') && ++depth > max_json_depth)
            return true;
    }
    return false;
}

/// The library's message without its error number, and without the input that it quotes.
std::string_view cause_of(const nlohmann::json::exception& error) {
    std::string_view message = error.what();
    message.remove_prefix(message.find("] ") + 2);
    return message.substr(0, std::min<size_t>(message.find("; last read"), 200));
}

/// The text must be well formed.
std::optional<std::string> repeated_key(std::string_view text) {
    using Event = nlohmann::json::parse_event_t;
    std::vector<std::set<std::string>> open_objects;
    std::optional<std::string> repeated;
    const auto watch = [&](int /*depth*/, Event event, const nlohmann::json& item) {
        if (event == Event::object_start) open_objects.emplace_back();
        if (event == Event::object_end) open_objects.pop_back();
        if (event == Event::key && !open_objects.back().insert(item.get<std::string>()).second)
            repeated = item.get<std::string>();
        return true;
    };
    std::ignore = nlohmann::json::parse(text, watch);
    return repeated;
}

Result<> parse_with_library(std::string_view text, nlohmann::json& tree) {
    if (text.starts_with("\xFF\xFE") || text.starts_with("\xFE\xFF"))
        return refuse(Code::bad_message, "the file is UTF-16; save it as UTF-8");
    if (nests_too_deep(text)) return refuse(Code::bad_message, "JSON may nest at most {} deep", max_json_depth);
    // The parser takes a NUL for the end of the text, and would ignore what follows.
    if (text.find('\0') != std::string_view::npos) return refuse(Code::bad_message, "not JSON: it has a NUL byte");
    try {
        tree = nlohmann::json::parse(text);
        return {};
    } catch (const nlohmann::json::exception& error) {
        return refuse(Code::bad_message, "not JSON: {}", cause_of(error));
    }
}

bool is_a(JsonNode::Kind kind, const JsonNode* node) {
    return node != nullptr && node->kind == kind;
}

enum class Nulls { kept, dropped };

/// Some languages write 10 as 10.0 and others cannot, so whole numbers lose their point.
std::string canonical_text(nlohmann::json whole, Nulls nulls) {
    for (std::vector pending{&whole}; !pending.empty();) {
        nlohmann::json& value = *pending.back();
        pending.pop_back();
        if (const auto number = as_integer(value); number && value.is_number_float()) value = *number;
        if (value.is_object() && nulls == Nulls::dropped)
            std::erase_if(value.get_ref<nlohmann::json::object_t&>(),
                          [](const auto& member) { return member.second.is_null(); });
        if (value.is_structured())
            for (nlohmann::json& part : value) pending.push_back(&part);
    }
    return whole.dump();
}

}  // namespace

struct JsonDocument::Content {  // NOLINT(bugprone-exception-escape): making an empty tree does not throw.
    std::string text;
    /// Only if the text is not plain.
    nlohmann::json tree;
    JsonNodes nodes;
};

Result<JsonDocument> JsonDocument::parse(std::string_view text) {
    auto content = std::make_shared<Content>();
    content->text = text;
    if (std::optional<JsonNodes> nodes = read_plain_json(content->text)) {
        content->nodes = *std::move(nodes);
    } else {
        TRY(parse_with_library(text, content->tree));
        content->nodes = nodes_of(content->tree);
    }
    JsonDocument document;
    document.content_ = std::move(content);
    return document;
}

Result<JsonDocument> JsonDocument::parse_saved(std::string_view text) {
    JsonDocument document = TRY(parse(text));
    if (const auto key = repeated_key(text)) return refuse(Code::bad_input, "the key {} is given twice", quoted(*key));
    return document;
}

Json JsonDocument::root() const {
    return {content_ ? content_->nodes.data() : nullptr, {}};
}

Json::operator bool() const {
    return value_ != nullptr && value_->kind != JsonNode::Kind::null;
}

Json Json::operator[](std::string_view key) const {
    // Of a key that is given twice, the last counts.
    const JsonNode* member = nullptr;
    if (is_a(JsonNode::Kind::object, value_))
        for (const JsonNode* part = value_->first_part(); part != value_->next(); part = part->next())
            if (part->key == key) member = part;
    return {member, path_of(key)};
}

Result<bool> Json::boolean() const {
    if (!is_a(JsonNode::Kind::boolean, value_)) return must_be("true or false");
    return value_->number != 0;
}

Result<std::string_view> Json::string() const {
    if (!is_a(JsonNode::Kind::string, value_)) return must_be("a string");
    return value_->string;
}

Result<std::vector<Json>> Json::items() const {
    if (!is_a(JsonNode::Kind::array, value_)) return must_be("a list");
    std::vector<Json> items;
    for (const JsonNode* part = value_->first_part(); part != value_->next(); part = part->next())
        items.push_back({part, fmt::format("{}[{}]", path_, items.size())});
    return items;
}

Result<std::vector<std::string_view>> Json::keys() const {
    TRY(require_object());
    std::set<std::string_view> keys;
    for (const JsonNode* part = value_->first_part(); part != value_->next(); part = part->next())
        keys.insert(part->key);
    return std::vector(keys.begin(), keys.end());
}

Result<> Json::require_object() const {
    if (!is_a(JsonNode::Kind::object, value_)) return must_be("an object");
    return {};
}

Result<int64_t> Json::whole_number(int64_t min, int64_t max) const {
    if (!is_a(JsonNode::Kind::whole_number, value_) || value_->number < min || value_->number > max)
        return must_be(fmt::format("a whole number from {} to {}", min, max));
    return value_->number;
}

Result<size_t> Json::one_of(std::initializer_list<std::string_view> words) const {
    if (is_a(JsonNode::Kind::string, value_)) {
        const auto* const found = std::ranges::find(words, value_->string);
        if (found != words.end()) return static_cast<size_t>(found - words.begin());
    }
    return must_be(fmt::format("one of: {}", fmt::join(words, ", ")));
}

Result<> Json::only_keys(const std::vector<std::string_view>& known) const {
    for (const std::string_view key : TRY(keys())) {
        if (std::ranges::find(known, key) != known.end()) continue;
        return refuse(Code::bad_input, "unknown key {} (known keys: {})", quoted(path_of(key)), fmt::join(known, ", "));
    }
    return {};
}

std::string Json::canonical() const {
    return value_ ? canonical_text(tree_of(*value_), Nulls::kept) : "null";
}

std::string Json::canonical_without_nulls() const {
    return value_ ? canonical_text(tree_of(*value_), Nulls::dropped) : "null";
}

std::string Json::canonical_without(std::string_view key) const {
    if (!is_a(JsonNode::Kind::object, value_)) return canonical();
    nlohmann::json rest = tree_of(*value_);
    rest.erase(key);
    return canonical_text(std::move(rest), Nulls::kept);
}

std::string Json::indented() const {
    return value_ ? tree_of(*value_).dump(2) : "null";
}

tl::unexpected<Error> Json::must_be(std::string_view what) const {
    const std::string_view name = path_.empty() ? std::string_view{"the JSON"} : path_;
    if (!value_) return refuse(Code::bad_input, "{} is missing; it must be {}", name, what);
    return refuse(Code::bad_input, "{} must be {}", name, what);
}

std::string Json::path_of(std::string_view key) const {
    if (path_.empty()) return std::string{key};
    std::string path = path_;
    path += '.';
    path += key;
    return path;
}

}  // namespace arcade
