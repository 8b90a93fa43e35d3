#include "base/json_writer.h"

#include <algorithm>

#include <fmt/format.h>
#include <utf8proc.h>

namespace arcade {
namespace {

/// The length of the UTF-8 character that starts the text, or 0 if none does.
size_t character_length(std::string_view text) {
    utf8proc_int32_t code_point = 0;
    const auto length = utf8proc_iterate(reinterpret_cast<const utf8proc_uint8_t*>(text.data()),
                                         static_cast<utf8proc_ssize_t>(text.size()), &code_point);
    return length > 0 ? static_cast<size_t>(length) : 0;
}

bool is_plain_ascii(unsigned char byte) {
    return byte >= 0x20 && byte < 0x80 && byte != '"' && byte != '\\';
}

std::string escape_of(unsigned char byte) {
    switch (byte) {
        case '"': return "\\\"";
        case '\\': return "\\\\";
        case '\b': return "\\b";
        case '\f': return "\\f";
        case '\n': return "\\n";
        case '\r': return "\\r";
        case '\t': return "\\t";
        default: return fmt::format("\\u{:04x}", byte);
    }
}

/// Returns where it ends.
char* put_quoted(std::string_view text, char* at) {
    *at++ = '"';
    for (const char byte : text) *at++ = byte;
    *at++ = '"';
    return at;
}

}  // namespace

JsonWriter& JsonWriter::value(std::string_view text) {
    if (std::ranges::all_of(text, [](unsigned char byte) { return is_plain_ascii(byte); })) {
        put_quoted(text, begin_item(text.size() + 2));
    } else {
        *begin_item(1) = '"';
        escape(text);
        *extend(1) = '"';
    }
    return *this;
}

JsonWriter& JsonWriter::value(RawJson json) {
    std::ranges::copy(json.text, begin_item(json.text.size()));
    return *this;
}

JsonWriter& JsonWriter::key(std::string_view name) {
    *put_quoted(name, begin_item(name.size() + 3)) = ':';
    needs_comma_ = false;
    return *this;
}

std::string JsonWriter::take() && {
    buffer_.resize(length_);
    return std::move(buffer_);
}

JsonWriter& JsonWriter::integer(int64_t number) {
    // Most are a cell's coordinates.
    if (number >= 0 && number <= 9) {
        *begin_item(1) = static_cast<char>('0' + number);
        return *this;
    }
    const fmt::format_int digits{number};
    return value(RawJson{{digits.data(), digits.size()}});
}

void JsonWriter::escape(std::string_view text) {
    while (!text.empty()) {
        const auto byte = static_cast<unsigned char>(text.front());
        const size_t length = character_length(text);
        if (length == 0)
            append("\uFFFD");
        else if (length > 1 || is_plain_ascii(byte))
            append(text.substr(0, length));
        else
            append(escape_of(byte));
        text.remove_prefix(std::max<size_t>(length, 1));
    }
}

void JsonWriter::append(std::string_view text) {
    std::ranges::copy(text, extend(text.size()));
}

void JsonWriter::grow(size_t count) {
    constexpr size_t least = 48;
    buffer_.resize(std::max({least, length_ + count, 2 * buffer_.size()}));
}

}  // namespace arcade
