#include "base/overloaded.h"
#include "games/match3/json.h"
#include "rules/grid_json.h"

namespace arcade::match3 {
namespace {

JsonWriter& write_placed_fields(JsonWriter& out, const Placed& placed) {
    return write_xy(out, placed.cell).field("color", letter_of(placed.piece.color()));
}

JsonWriter& write_bomb_fields(JsonWriter& out, const Placed& bomb) {
    return write_placed_fields(out, bomb).field("kind", name_of(*bomb.piece.bomb()));
}

/// The bomb's own cell, then the others of each run that it lies in.
void write_cells_of_runs_through(JsonWriter& out, Cell bomb, const std::vector<Run>& runs) {
    out.array([&] {
        write_cell(out, bomb);
        for (const Run& run : runs)
            for (const Cell cell : run.cells)
                if (cell != bomb && run.cells.contains(bomb)) write_cell(out, cell);
    });
}

void write_round_fields(JsonWriter& out, const Round& round) {
    out.key("runs").objects(round.runs, [&](const Run& run) {
        out.field("color", letter_of(run.color)).key("cells").array(run.cells, write_cell);
    });
    out.key("blasts").objects(round.blasts, [&](const Blast& blast) {
        write_bomb_fields(out, blast.bomb).field("wave", blast.wave).key("cells").array(blast.covers, write_cell);
    });
    out.key("made").objects(round.new_bombs, [&](const Placed& bomb) {
        write_cells_of_runs_through(write_bomb_fields(out, bomb).key("cells"), bomb.cell, round.runs);
    });
    out.key("removed").objects(round.removed, [&](const Placed& gone) { write_placed_fields(out, gone); });
}

}  // namespace

void write_from_to(JsonWriter& out, Cell from, Cell to) {
    write_cell(out.key("from"), from);
    write_cell(out.key("to"), to);
}

void write_event(JsonWriter& out, const Event& event) {
    const auto begin = [&](std::string_view kind, Millis duration = {}) -> JsonWriter& {
        return out.field("kind", kind).field("ms", duration);
    };
    const Overloaded write_fields{
        [&](const Swapped& made) { write_from_to(begin("swap", made.duration), made.swap.from, made.swap.to); },
        [&](const SwappedBack& back) {
            write_from_to(begin("swap_back", back.duration), back.swap.from, back.swap.to);
        },
        [&](const Scored& scored) {
            begin("score", scored.duration).field("points", scored.points).field("combo", scored.combo);
            out.field("multiplier_percent", scored.multiplier_percent).field("score", scored.total);
            write_round_fields(out, scored.round);
        },
        [&](const Fell& fell) {
            begin("fall", fell.duration);
            out.key("moves").objects(fell.drops, [&](const Drop& drop) { write_from_to(out, drop.from, drop.to); });
            out.key("spawns").objects(fell.spawns, [&](const Placed& spawn) { write_placed_fields(out, spawn); });
        },
        [&](const Started&) { begin("start"); },
        [&](const Paused&) { begin("pause"); },
        [&](const Resumed&) { begin("resume"); },
        [&](const Ended& ended) { begin("over").field("reason", name_of(ended.reason)); },
    };
    out.object([&] { std::visit(write_fields, event); });
}

}  // namespace arcade::match3
