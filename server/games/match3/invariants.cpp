#include "games/match3/invariants.h"

#include <algorithm>

#include "base/overloaded.h"
#include "games/match3/cascade.h"
#include "games/match3/scoring.h"

namespace arcade::match3 {
namespace {

/// Tries each three cells in a line that include this one.
bool is_among_three_alike(const Board& board, Cell cell) {
    const Color color = board[cell].color();
    const auto alike = [&](int dx, int dy) { return has_color(board, {cell.x + dx, cell.y + dy}, color); };
    return (alike(-1, 0) && (alike(-2, 0) || alike(1, 0))) || (alike(1, 0) && alike(2, 0)) ||
           (alike(0, -1) && (alike(0, -2) || alike(0, 1))) || (alike(0, 1) && alike(0, 2));
}

/// Really makes each swap, where the rules only look along lines.
int count_swaps_by_trial(Board board) {
    int count = 0;
    for (const Cell cell : board.area()) {
        for (const Cell other : {cell + rightwards, cell + downwards}) {
            if (!board.contains(other) || board[cell].color() == board[other].color()) continue;
            std::swap(board[cell], board[other]);
            if (is_among_three_alike(board, cell) || is_among_three_alike(board, other)) ++count;
            std::swap(board[cell], board[other]);
        }
    }
    return count;
}

/// The board that a client ends up with by following the events.
Board after_events(Board board, const std::vector<Event>& events) {
    const Overloaded follow{
        [&](const Swapped& swapped) { exchange(board, swapped.swap); },
        [&](const SwappedBack& back) { exchange(board, back.swap); },
        [&](const Scored& scored) { carry_out(scored.round, board); },
        [&](const Fell& fell) {
            for (const auto& [from, to] : fell.drops) board[to] = std::exchange(board[from], {});
            for (const auto& [cell, piece] : fell.spawns) board[cell] = piece;
        },
        [](const auto& /*no_piece_moves*/) {},
    };
    for (const Event& event : events) std::visit(follow, event);
    return board;
}

std::optional<std::string> broken_board(const State& before, const Step& step) {
    const Board& board = step.state.board;
    const auto any_cell = [&](auto&& test) { return std::ranges::any_of(board.area(), test); };
    if (any_cell([&](Cell cell) { return board[cell].empty(); })) return "the board has a hole";
    if (before.settings.variant != Variant::bombs &&
        any_cell([&](Cell cell) { return board[cell].bomb().has_value(); }))
        return "there is a bomb in a mode without bombs";

    // Only a move that was cut short may leave a run.
    if (board != before.board && any_cell([&](Cell cell) { return is_among_three_alike(board, cell); }) &&
        std::ssize(events_of<Scored>(step.events)) < max_rounds)
        return "a run is left on the board";
    if (after_events(before.board, step.events) != board) return "the events do not lead from the old board to the new";
    if (step.state.swaps_left != count_swaps_by_trial(board)) return "swaps_left is miscounted";
    return std::nullopt;
}

}  // namespace

std::optional<std::string> broken_invariant(const State& before, const Step& step) {
    const State& state = step.state;
    if (auto broken = broken_board(before, step)) return broken;
    if (state.score != before.score + points_in(step.events)) return "the score events do not add up to the score";
    if (state.swaps_left == 0 && !state.time.is(Phase::over)) return "the game goes on with no swap left";
    if (step.deadline.has_value() != (state.settings.timed() && state.time.is(Phase::playing)))
        return "the clock does not fit the phase";
    return std::nullopt;
}

}  // namespace arcade::match3
