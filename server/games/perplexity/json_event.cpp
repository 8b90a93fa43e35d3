#include "base/overloaded.h"
#include "games/perplexity/json.h"

namespace arcade::perplexity {
namespace {

JsonWriter& write_tile_fields(JsonWriter& out, const Placed& placed) {
    return write_cell_fields(out, placed.cell).field("color", letter_of(placed.tile.color));
}

JsonWriter& write_special_fields(JsonWriter& out, const Placed& placed, const Cells& cells) {
    write_cells(write_tile_fields(out, placed).key("cells"), cells);
    return out.field("kind", name_of(placed.tile.special));
}

void write_strike(JsonWriter& out, const std::optional<Strike>& strike) {
    if (!strike) {
        out.value(nullptr);
        return;
    }
    out.object([&] {
        write_cell_fields(out, strike->target).field("power", name_of(strike->power));
        write_cells(out.key("cells"), strike->covers);
    });
}

void write_round_fields(JsonWriter& out, const Round& round) {
    out.key("groups").objects(round.groups, [&](const Group& group) {
        write_cells(out.field("color", letter_of(group.color)).key("cells"), group.cells);
    });
    write_strike(out.key("strike"), round.strike);
    out.key("blasts").objects(round.blasts, [&](const Blast& blast) {
        write_special_fields(out, blast.source, blast.covers).field("wave", blast.wave);
    });
    out.key("made").objects(round.made,
                            [&](const NewSpecial& made) { write_special_fields(out, made.placed, made.group); });
    out.key("removed").objects(round.removed, [&](const Placed& gone) { write_tile_fields(out, gone); });
}

void write_fall_fields(JsonWriter& out, const Fall& fall) {
    out.key("moves").objects(fall.drops, [&](const Drop& drop) {
        out.key("from").object([&] { write_cell_fields(out, drop.from); });
        out.key("to").object([&] { write_cell_fields(out, drop.to); });
    });
    out.key("spawns").objects(fall.spawns, [&](const Placed& spawn) { write_tile_fields(out, spawn); });
}

void write_undo_fields(JsonWriter& out, const Undone& undone) {
    if (undone.move)
        write_move(out.key("undone"), *undone.move);
    else
        out.field("undone", nullptr);
    write_rings(out.key("rings"), undone.board);
    write_cells(out.field("score", undone.score).key("locked"), undone.board.locked());
}

}  // namespace

void write_event(JsonWriter& out, const Event& event) {
    const auto begin = [&](std::string_view kind, Millis duration = {}) -> JsonWriter& {
        return out.field("kind", kind).field("ms", duration);
    };
    const Overloaded write_fields{
        [&](const Moved& moved) { write_move_fields(out.field("ms", moved.duration), moved.move); },
        [&](const TurnedBack& back) { write_move_fields(out.field("ms", back.duration), back.move, true); },
        [&](const Scored& scored) {
            begin("score", scored.duration).field("points", scored.points).field("round", scored.number);
            write_round_fields(out.field("doubled", scored.doubled).field("score", scored.total), scored.round);
        },
        [&](const Fell& fell) { write_fall_fields(begin("fall", fell.duration), fell.fall); },
        [&](const Dealt& dealt) { write_rings(begin("deal", dealt.duration).key("rings"), dealt.board); },
        [&](const PowerEarned& earned) {
            begin("power_earned").field("power", name_of(earned.power)).field("kept", earned.kept);
        },
        [&](const PowerUsed& used) {
            begin("power").field("power", name_of(used.power)).field("effect_ms", used.effect);
        },
        [&](const Undone& undone) { write_undo_fields(begin("undo", undone.duration), undone); },
        [&](const Hinted&) { begin("hint"); },
        [&](const Started&) { begin("start"); },
        [&](const Paused&) { begin("pause"); },
        [&](const Resumed&) { begin("resume"); },
        [&](const Ended& ended) { begin("over").field("reason", name_of(ended.reason)); },
    };
    out.object([&] { std::visit(write_fields, event); });
}

}  // namespace arcade::perplexity
