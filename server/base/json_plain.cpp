#include "base/json_nodes.h"

namespace arcade {
namespace {

/// Each `read_` takes something off the front of the text, or returns false to give up.
class PlainReader {
public:
    explicit PlainReader(std::string_view text) : rest_{text} { nodes_.reserve(usual_nodes); }

    std::optional<JsonNodes> read_all() && {
        if (!read_value({}, 0)) return std::nullopt;
        skip_space();
        return rest_.empty() ? std::optional{std::move(nodes_)} : std::nullopt;
    }

private:
    using Kind = JsonNode::Kind;

    static constexpr size_t usual_nodes = 8;
    static constexpr int max_depth = 8;
    /// Any number this short is exact as a double.
    static constexpr size_t max_digits = 15;

    bool read_value(std::string_view key, int depth) {
        skip_space();
        const std::string_view start = rest_;
        const size_t index = nodes_.size();
        nodes_.push_back({.key = key});
        if (take('{')) {
            if (!read_parts(Kind::object, depth + 1)) return false;
        } else if (take('[')) {
            if (!read_parts(Kind::array, depth + 1)) return false;
        } else if (!read_scalar(nodes_.back())) {
            return false;
        }
        nodes_[index].extent = static_cast<uint32_t>(nodes_.size() - index);
        nodes_[index].source = start.substr(0, start.size() - rest_.size());
        return true;
    }

    bool read_parts(Kind kind, int depth) {
        const char closer = kind == Kind::object ? '}' : ']';
        nodes_.back().kind = kind;
        if (depth > max_depth) return false;
        if (take(closer)) return true;
        do {
            std::string_view key;
            if (kind == Kind::object && !(take('"') && read_rest_of_string(key) && take(':'))) return false;
            if (!read_value(key, depth)) return false;
        } while (take(','));
        return take(closer);
    }

    bool read_scalar(JsonNode& node) {
        if (take('"')) {
            node.kind = Kind::string;
            return read_rest_of_string(node.string);
        }
        if (take_word("null")) return true;
        if (const bool is_true = take_word("true"); is_true || take_word("false")) {
            node.kind = Kind::boolean;
            node.number = is_true ? 1 : 0;
            return true;
        }
        node.kind = Kind::whole_number;
        return read_integer(node.number);
    }

    bool read_rest_of_string(std::string_view& string) {
        string = take_while([](char byte) { return byte >= ' ' && byte <= '~' && byte != '"' && byte != '\\'; });
        return take_word("\"");
    }

    /// A fraction or an exponent is left behind, where nothing else will take it.
    bool read_integer(int64_t& number) {
        const int64_t sign = take_word("-") ? -1 : 1;
        const std::string_view digits = take_while([](char byte) { return byte >= '0' && byte <= '9'; });
        if (digits.empty() || digits.size() > max_digits || (digits.size() > 1 && digits.front() == '0')) return false;
        for (const char digit : digits) number = number * 10 + sign * (digit - '0');
        return true;
    }

    /// After any white space.
    bool take(char mark) {
        skip_space();
        const bool found = !rest_.empty() && rest_.front() == mark;
        if (found) rest_.remove_prefix(1);
        return found;
    }

    bool take_word(std::string_view word) {
        const bool found = !rest_.empty() && rest_.front() == word.front() && rest_.starts_with(word);
        if (found) rest_.remove_prefix(word.size());
        return found;
    }

    std::string_view take_while(auto belongs) {
        size_t length = 0;
        while (length < rest_.size() && belongs(rest_[length])) ++length;
        const std::string_view taken = rest_.substr(0, length);
        rest_.remove_prefix(length);
        return taken;
    }

    void skip_space() {
        take_while([](char byte) { return byte == ' ' || byte == '\n' || byte == '\r' || byte == '\t'; });
    }

    std::string_view rest_;
    JsonNodes nodes_;
};

}  // namespace

std::optional<JsonNodes> read_plain_json(std::string_view text) {
    return PlainReader{text}.read_all();
}

}  // namespace arcade
