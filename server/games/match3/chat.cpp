#include "games/match3/chat.h"

#include <algorithm>

#include <fmt/format.h>

#include "base/text.h"
#include "games/match3/swaps.h"

namespace arcade::match3 {
namespace {

/// Removes a label such as "c4" from the front of the text.
std::optional<Cell> take_label(std::string_view& text, const Board& board) {
    if (text.empty()) return std::nullopt;
    const int x = text.front() - 'a';
    const std::string_view digits = text.substr(1, text.find_first_not_of("0123456789", 1) - 1);
    const int64_t row = parse_integer(digits).value_or(0);
    if (x < 0 || x >= board.width() || row < 1 || row > board.height()) return std::nullopt;
    text.remove_prefix(1 + digits.size());
    return Cell{x, static_cast<int>(row) - 1};
}

std::optional<Cell> destination(std::string_view text, Cell from, const Board& board) {
    if (text == "up") return from + upwards;
    if (text == "down") return from + downwards;
    if (text == "left") return from + leftwards;
    if (text == "right") return from + rightwards;
    const std::optional<Cell> to = take_label(text, board);
    return text.empty() ? to : std::nullopt;
}

}  // namespace

std::optional<Input> input_from_chat(const State& state, std::span<const std::string> words) {
    if (!state.time.is(Phase::playing)) return std::nullopt;
    const Board& board = state.board;
    const std::string joined = fmt::format("{}", fmt::join(words, ""));
    std::string_view text = joined;

    const std::optional<Cell> from = take_label(text, board);
    const std::optional<Cell> to = from ? destination(text, *from, board) : std::nullopt;
    if (!to || !board.contains(*to) || !are_neighbours(*from, *to)) return std::nullopt;
    const Swap swap = in_reading_order({*from, *to});
    return makes_a_run(board, swap) ? std::optional<Input>{swap} : std::nullopt;
}

}  // namespace arcade::match3
