#include "games/perplexity/arcade/json.h"

#include "base/overloaded.h"
#include "rules/grid_json.h"

namespace arcade::perplexity {
namespace {

Result<Power> read_power(const Json& json) {
    using enum Power;
    return static_cast<Power>(
        TRY(json.one_of({name_of(hammer), name_of(bomb), name_of(time), name_of(freeze), name_of(double_points)})));
}

Result<ArcadeInput> read_use_of_power(const Json& input) {
    UsePower use{TRY(read_power(input["power"]))};
    if (strikes(use.power)) use.target = TRY(read_cell(input));
    return use;
}

Result<Board> read_full_board(const Json& json, int colors) {
    const Board board = TRY(read_rings(json, colors));
    for (const Cell cell : all_cells)
        if (!board[cell])
            return refuse(Code::bad_input, "{} has a hole at ring {}, index {}", json.path(), cell.ring, cell.index);
    return board;
}

Result<> read_specials(const Json& json, std::optional<Board>& board) {
    for (const Json& special : TRY(json.items())) {
        if (!board) return json.must_be("given with the rings that they stand on");
        TRY(special.only_keys({"ring", "index", "kind"}));
        const Cell cell = TRY(read_cell(special));
        const size_t kind = TRY(special["kind"].one_of({name_of(Special::wedge), name_of(Special::ring)}));
        Tile& tile = *(*board)[cell];
        if (tile.special != Special::none) return special.must_be("on a cell that has no other special tile");
        tile.special = kind == 0 ? Special::wedge : Special::ring;
    }
    return {};
}

Result<std::vector<Power>> read_powers(const Json& json) {
    const std::vector<Json> items = TRY(json.items());
    if (items.size() > Tray::capacity) return json.must_be(fmt::format("at most {} powers", Tray::capacity));
    std::vector<Power> powers;
    powers.reserve(items.size());
    for (const Json& item : items) powers.push_back(TRY(read_power(item)));
    return powers;
}

void write_timer_fields(JsonWriter& out, const ArcadeState& state, const View& view) {
    const std::optional<Millis> reading = state.time.reading(view);
    if (!reading) {
        out.field("timer_ms", nullptr).field("freeze_ms", 0).field("double_ms", 0);
        return;
    }
    const Millis elapsed = state.time.clock()->elapsed(*reading);
    const Millis frozen = state.tray.frozen_for(elapsed);
    out.field("timer_ms", *reading - frozen).field("freeze_ms", frozen);
    out.field("double_ms", state.tray.doubled_for(elapsed));
}

}  // namespace

Result<ArcadeInput> read_arcade_input(const Json& json) {
    switch (TRY(json["kind"].one_of({"swap", "spin", "power", "start", "pause", "resume"}))) {
        case 0: return read_swap(json);
        case 1: return read_spin(json);
        case 2: return read_use_of_power(json);
        case 3: return Start{};
        case 4: return Pause{};
        default: return Resume{};
    }
}

void write_input(JsonWriter& out, const ArcadeInput& input) {
    const Overloaded write_fields{
        [&](const Move& move) { write_move_fields(out, move); },
        [&](const UsePower& use) {
            if (use.target) out.field("index", use.target->index);
            out.field("kind", "power").field("power", name_of(use.power));
            if (use.target) out.field("ring", use.target->ring);
        },
        [&](const Start&) { out.field("kind", "start"); },
        [&](const Pause&) { out.field("kind", "pause"); },
        [&](const Resume&) { out.field("kind", "resume"); },
    };
    out.object([&] { std::visit(write_fields, input); });
}

Result<ArcadeSetup> read_arcade_setup(const Json& json, int colors) {
    ArcadeSetup setup;
    if (!json) return setup;
    TRY(json.only_keys({"rings", "specials", "draws", "powers", "locked", "frozen_rings"}));
    TRY(require_unused(json["locked"], "only Voyage has locked tiles"));
    TRY(require_unused(json["frozen_rings"], "only Voyage has frozen rings"));
    if (const Json rings = json["rings"]) setup.board = TRY(read_full_board(rings, colors));
    if (const Json specials = json["specials"]) TRY(read_specials(specials, setup.board));
    if (const Json draws = json["draws"]) setup.draws = TRY(read_colors(draws, colors));
    if (const Json powers = json["powers"]) setup.powers = TRY(read_powers(powers));
    return setup;
}

void write_state(JsonWriter& out, const ArcadeState& state, const View& view) {
    out.object([&] {
        state.time.write_fields(out, view);
        write_timer_fields(out.field("score", state.score), state, view);
        write_board_fields(out, state.board, state.time.board_withheld());
        out.key("powers").array(state.tray.held(), [](JsonWriter& list, Power power) { list.value(name_of(power)); });
        out.key("next_power").object([&] {
            out.field("power", name_of(state.tray.next())).field("progress", state.score % Tray::points_per_power);
            out.field("goal", Tray::points_per_power);
        });
        out.field("bonus_left_ms", state.tray.bonus_left());
        out.field("over_reason", state.ending ? std::optional{name_of(*state.ending)} : std::nullopt);
    });
}

}  // namespace arcade::perplexity
