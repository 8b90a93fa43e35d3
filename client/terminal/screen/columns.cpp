#include "terminal/screen/columns.h"

#include <algorithm>
#include <cwchar>

namespace arcade::biquadris::terminal {
namespace {

struct Glyph {
    size_t bytes;
    int columns;
};

Glyph first_glyph(std::string_view text) {
    std::mbstate_t state{};
    wchar_t character = 0;
    // NOLINTNEXTLINE(concurrency-mt-unsafe): it is safe with a state of its own.
    const size_t bytes = std::mbrtowc(&character, text.data(), text.size(), &state);
    if (bytes == 0 || bytes > text.size()) return {1, 1};
    const int columns = ::wcwidth(character);
    return {bytes, columns < 0 ? 1 : columns};
}

}  // namespace

int columns_of(std::string_view text) {
    int columns = 0;
    while (!text.empty()) {
        const Glyph glyph = first_glyph(text);
        columns += glyph.columns;
        text.remove_prefix(glyph.bytes);
    }
    return columns;
}

std::string_view first_columns(std::string_view text, int columns) {
    size_t length = 0;
    while (length < text.size()) {
        const Glyph glyph = first_glyph(text.substr(length));
        columns -= glyph.columns;
        if (columns < 0) break;
        length += glyph.bytes;
    }
    return text.substr(0, length);
}

std::vector<std::string> wrapped(std::string_view text, int columns) {
    std::vector<std::string> lines;
    while (!text.empty()) {
        const std::string_view paragraph = text.substr(0, text.find('\n'));
        std::string_view line = first_columns(paragraph, std::max(columns, 2));
        if (line.size() < paragraph.size()) line = line.substr(0, paragraph.rfind(' ', line.size()));
        lines.emplace_back(line);
        text.remove_prefix(line.size());
        if (text.starts_with(' ') || text.starts_with('\n')) text.remove_prefix(1);
    }
    return lines;
}

}  // namespace arcade::biquadris::terminal
