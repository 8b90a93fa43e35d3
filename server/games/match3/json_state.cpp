#include "games/match3/json.h"
#include "games/match3/swaps.h"
#include "rules/grid_json.h"

namespace arcade::match3 {
namespace {

void write_clock_fields(JsonWriter& out, const State& state, const View& view) {
    if (state.clock) {
        const Millis reading = view.time_left.value_or(state.clock->stopped_reading());
        out.field("timer_ms", reading).field("busy_ms", state.clock->busy_for(reading));
    } else {
        out.field("timer_ms", nullptr).field("busy_ms", 0);
    }
    const int pauses_left = std::max(free_pauses - state.pauses, 0);
    out.field("pauses_left", state.settings.timed() ? std::optional{pauses_left} : std::nullopt);
}

void write_bombs(JsonWriter& out, const Board& board) {
    out.array([&] {
        for (const Cell cell : board.area())
            if (const auto bomb = board[cell].bomb())
                out.object([&] { write_xy(out, cell).field("kind", name_of(*bomb)); });
    });
}

void write_hint(JsonWriter& out, const State& state) {
    if (state.phase != Phase::playing || state.settings.timed()) {
        out.value(nullptr);
        return;
    }
    // The lowest, since it stirs the most pieces.
    const Swap hint = legal_swaps(state.board).back();
    out.object([&] { write_from_to(out, hint.from, hint.to); });
}

}  // namespace

void write_state(JsonWriter& out, const State& state, const View& view) {
    out.object([&] {
        out.field("phase", name_of(state.phase)).field("score", state.score);
        write_clock_fields(out, state, view);
        out.field("swaps_left", state.swaps_left).field("swaps_made", state.swaps_made);
        if (state.board_withheld()) {
            out.field("board", nullptr).field("bombs", nullptr);
        } else {
            write_grid(out.key("board"), state.board);
            write_bombs(out.key("bombs"), state.board);
        }
        write_hint(out.key("hint"), state);
        out.field("over_reason", state.ending ? std::optional{name_of(*state.ending)} : std::nullopt);
    });
}

void write_review(JsonWriter& out, const Review& review) {
    out.object([&] {
        out.field("swaps", review.swaps).field("turned_back", review.turned_back);
        write_counts(out.key("removed"), review.removed);
        out.field("best_combo", review.best_combo).field("best_run", review.best_run);
        out.field("bombs_made", review.bombs_made).field("best_chain", review.best_chain).key("best_move");
        if (review.best_move_points == 0)
            out.value(nullptr);
        else
            out.object(
                [&] { out.field("points", review.best_move_points).field("version", review.best_move_version); });
    });
}

}  // namespace arcade::match3
