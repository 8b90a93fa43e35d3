#include "base/overloaded.h"
#include "games/match3/json.h"
#include "rules/grid_json.h"

namespace arcade::match3 {
namespace {

Result<Input> read_swap(const Json& input) {
    constexpr Area largest_board{{0, 0}, max_grid_side, max_grid_side};
    const Cell from = TRY(read_cell(input["from"], largest_board));
    const Cell to = TRY(read_cell(input["to"], largest_board));
    return Swap{from, to};
}

}  // namespace

Result<Input> read_input(const Json& json) {
    switch (TRY(json["kind"].one_of({"swap", "start", "pause", "resume", "finish"}))) {
        case 0: return read_swap(json);
        case 1: return Start{};
        case 2: return Pause{};
        case 3: return Resume{};
        default: return Finish{};
    }
}

void write_input(JsonWriter& out, const Input& input) {
    const Overloaded write_fields{
        [&](const Swap& swap) {
            write_cell(out.key("from"), swap.from);
            write_cell(out.field("kind", "swap").key("to"), swap.to);
        },
        [&](const Start&) { out.field("kind", "start"); },
        [&](const Pause&) { out.field("kind", "pause"); },
        [&](const Resume&) { out.field("kind", "resume"); },
        [&](const Finish&) { out.field("kind", "finish"); },
    };
    out.object([&] { std::visit(write_fields, input); });
}

}  // namespace arcade::match3
