#include "games/perplexity/invariants.h"

#include <algorithm>
#include <utility>

#include "base/overloaded.h"
#include "games/perplexity/cascade.h"

namespace arcade::perplexity {
namespace {

Move reversed(const Move& move) {
    const auto* spin = std::get_if<Spin>(&move);
    return spin ? Spin{spin->ring, -spin->steps} : move;
}

/// The board that a client ends up with by following the events.
Board after_events(Board board, const Events& events) {
    const Overloaded follow{
        [&](const Moved& moved) { board = shifted(board, moved.move); },
        [&](const TurnedBack& back) { board = shifted(board, reversed(back.move)); },
        [&](const Scored& scored) { carry_out(scored.round, board); },
        [&](const Fell& fell) {
            for (const auto& [from, to] : fell.fall.drops) board[to] = std::exchange(board[from], std::nullopt);
            for (const auto& [cell, tile] : fell.fall.spawns) board[cell] = tile;
        },
        [&](const Dealt& dealt) { board = dealt.board; },
        [&](const Undone& undone) { board = undone.board; },
        [](const auto& /*no_tile_moves*/) {},
    };
    for (const Event& event : events) std::visit(follow, event);
    return board;
}

bool falls_astray(const Fell& fell) {
    return std::ranges::any_of(fell.fall.drops, [](const Drop& drop) {
        return drop.from.spoke() != drop.to.spoke() || drop.from.ring <= drop.to.ring;
    });
}

std::optional<std::string> broken_board(const Board& before, const Board& board, const Events& events) {
    for (const Cell cell : board.occupied()) {
        if (!board.is_locked(cell) && cell.inward() && !board[*cell.inward()]) return "a tile hangs over a gap";
        // Only a move that was cut short may leave a group.
        if (std::ssize(cluster_at(board, cell)) >= smallest_group && board != before &&
            std::ssize(events_of<Scored>(events)) < max_rounds)
            return "a group is left on the board";
    }
    if (any_event<Fell>(events, falls_astray)) return "a tile falls off its spoke, or outward";
    if (after_events(before, events) != board) return "the events do not lead from the old board to the new";
    return std::nullopt;
}

}  // namespace

std::optional<std::string> broken_invariant(const ArcadeState& before, const ArcadeStep& step) {
    const ArcadeState& state = step.state;
    if (state.board.occupied().size() != cell_count) return "the board has a hole";
    if (auto broken = broken_board(before.board, state.board, step.events)) return broken;
    if (state.score != before.score + points_in(step.events)) return "the score events do not add up to the score";
    if (state.tray.held().size() > Tray::capacity) return "too many powers are held";
    if (state.tray.bonus_left() < Millis{0}) return "powers have added too much time";
    if (step.deadline.has_value() != state.time.is(Phase::playing)) return "the clock does not fit the phase";
    return std::nullopt;
}

std::optional<std::string> broken_invariant(const VoyageState& before, const VoyageStep& step) {
    const VoyageState& state = step.state;
    if (auto broken = broken_board(before.board, state.board, step.events)) return broken;
    if (state.board.occupied().empty() != (state.ending == Ending::cleared))
        return "an empty board and a clear do not go together";
    if (!events_of<Undone>(step.events).empty()) {
        if (state.moves() >= before.moves()) return "an undo does not lower the moves";
        return std::nullopt;
    }

    if (state.score != before.score + points_in(step.events)) return "the score events do not add up to the score";
    if (state.moves() != before.moves() + std::ssize(events_of<Moved>(step.events))) return "moves are miscounted";
    ColorCounts counts = state.board.color_counts();
    for (const Scored* scored : events_of<Scored>(step.events))
        for (const Placed& gone : scored->round.removed) ++counts[gone.tile.color];
    if (counts != before.board.color_counts()) return "a tile came from nowhere, or vanished outside a group";
    for (const Cell cell : state.board.locked())
        if (state.board[cell] != before.board[cell]) return "a locked tile moved";
    return std::nullopt;
}

}  // namespace arcade::perplexity
