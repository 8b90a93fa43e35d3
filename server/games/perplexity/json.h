#pragma once

#include "base/json_reader.h"
#include "base/json_writer.h"
#include "games/perplexity/review.h"

// What both modes read and write. Cells and moves are written with their keys in sorted order.
namespace arcade::perplexity {

/// The `ring` and `index` of an object.
Result<Cell> read_cell(const Json& json);
Result<Move> read_swap(const Json& input);
Result<Move> read_spin(const Json& input);
/// Four strings of the first `colors` colours' letters and dots. Refuses a board that has a group.
Result<Board> read_rings(const Json& json, int colors);
/// Refuses a setup's key that only the other mode uses, unless it is empty.
Result<> require_unused(const Json& json, std::string_view why);

/// Adds `index` and `ring` to the object being written.
JsonWriter& write_cell_fields(JsonWriter& out, Cell cell);
void write_cells(JsonWriter& out, const Cells& cells);
/// Adds `from`, `kind` and `to`, or `kind`, `ring` and `steps`.
void write_move_fields(JsonWriter& out, const Move& move, bool turned_back = false);
void write_move(JsonWriter& out, const Move& move);

void write_rings(JsonWriter& out, const Board& board);
/// Adds `frozen_rings` and `locked`.
void write_obstacle_fields(JsonWriter& out, const Board& board);
/// Adds all that a state says of its board.
void write_board_fields(JsonWriter& out, const Board& board, bool withheld);

void write_event(JsonWriter& out, const Event& event);
void write_review(JsonWriter& out, const Review& review);

}  // namespace arcade::perplexity
