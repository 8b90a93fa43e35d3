#include "match/log.h"

#include <iterator>

#include <fmt/format.h>

#include "base/text.h"

namespace arcade {
namespace {

/// Removes the text up to the separator, and the separator. Empty if there is none.
std::string_view take_until(std::string_view& text, char separator) {
    const size_t end = text.find(separator);
    if (end == std::string_view::npos) return {};
    const std::string_view taken = text.substr(0, end);
    text.remove_prefix(end + 1);
    return taken;
}

}  // namespace

std::string encode_log(std::span<const Entry> entries) {
    std::string text;
    for (const Entry& entry : entries)
        fmt::format_to(std::back_inserter(text), "{} {} {} {}\n", entry.at.count(), entry.seat, entry.seq, entry.input);
    return text;
}

Result<std::vector<Entry>> decode_log(std::string_view text) {
    std::vector<Entry> entries;
    while (!text.empty()) {
        std::string_view line = take_until(text, '\n');
        const auto at = parse_integer(take_until(line, ' '));
        const auto seat = parse_integer(take_until(line, ' '));
        const auto seq = parse_integer(take_until(line, ' '));
        if (!at || !seat || !seq || *seat < clock_seat || *seat > max_seats)
            return refuse(Code::bad_input, "entry {} of the log is unreadable", entries.size() + 1);
        entries.push_back({Millis{*at}, static_cast<Seat>(*seat), *seq, std::string{line}});
    }
    return entries;
}

}  // namespace arcade
