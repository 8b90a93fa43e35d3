#include "base/json_writer.h"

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

}  // namespace

JsonWriter& JsonWriter::value(std::string_view text) {
    separate();
    text_ += '"';
    while (!text.empty()) {
        const auto byte = static_cast<unsigned char>(text.front());
        size_t length = 1;
        if (byte < 0x20 || byte == '"' || byte == '\\') {
            escape(byte);
        } else if (byte < 0x80) {
            text_ += text.front();
        } else if (const size_t whole = character_length(text); whole > 0) {
            length = whole;
            text_ += text.substr(0, length);
        } else {
            text_ += "\uFFFD";
        }
        text.remove_prefix(length);
    }
    text_ += '"';
    return *this;
}

JsonWriter& JsonWriter::value(RawJson json) {
    separate();
    text_ += json.text;
    return *this;
}

JsonWriter& JsonWriter::key(std::string_view name) {
    separate();
    text_ += '"';
    text_ += name;
    text_ += "\":";
    needs_comma_ = false;
    return *this;
}

JsonWriter& JsonWriter::integer(int64_t number) {
    const fmt::format_int digits{number};
    return value(RawJson{{digits.data(), digits.size()}});
}

void JsonWriter::escape(unsigned char byte) {
    switch (byte) {
        case '"': text_ += "\\\""; break;
        case '\\': text_ += "\\\\"; break;
        case '\b': text_ += "\\b"; break;
        case '\f': text_ += "\\f"; break;
        case '\n': text_ += "\\n"; break;
        case '\r': text_ += "\\r"; break;
        case '\t': text_ += "\\t"; break;
        default: text_ += fmt::format("\\u{:04x}", byte);
    }
}

}  // namespace arcade
