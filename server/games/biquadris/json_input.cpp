#include "base/overloaded.h"
#include "games/biquadris/json.h"

namespace arcade::biquadris {
namespace {

Result<int> read_times(const Json& input) {
    return input["times"] ? input["times"].integer(0, max_times) : 1;
}

Result<Input> read_special(const Json& input) {
    const Action action = all_actions[TRY(input["action"].one_of({"blind", "heavy", "force"}))];
    if (action != Action::force) return Special{action};
    const Shape shape = TRY(read_shape(input["block"]));
    return Special{action, shape};
}

}  // namespace

Result<Shape> read_shape(const Json& json) {
    if (const auto shape = shape_named(json.string().value_or(""))) return *shape;
    return json.must_be("one of I, J, L, O, S, T and Z");
}

Result<Input> read_input(const Json& json) {
    const size_t index = TRY(json["kind"].one_of({"left", "right", "down", "clockwise", "counterclockwise", "drop",
                                                  "levelup", "leveldown", "special", "hold", "replace"}));
    const std::string_view kind = *json["kind"].string();
    if (kind == "special") return read_special(json);
    if (kind == "hold") return Hold{};
    if (kind == "replace") return read_shape(json["block"]).map([](Shape shape) { return Input{Replace{shape}}; });

    const int times = TRY(read_times(json));
    if (index < all_ways.size()) return Move{all_ways[index], times};
    if (kind == "drop") return Drop{times};
    return ChangeLevel{kind == "levelup", times};
}

void write_input(JsonWriter& out, const Input& input) {
    const auto repeated = [&](std::string_view kind, int times) {
        out.field("kind", kind);
        if (times != 1) out.field("times", times);
    };
    const Overloaded write_fields{
        [&](const Move& move) { repeated(name_of(move.way), move.times); },
        [&](const Drop& drop) { repeated("drop", drop.times); },
        [&](const ChangeLevel& change) { repeated(change.up ? "levelup" : "leveldown", change.times); },
        [&](const Special& special) {
            out.field("action", name_of(special.action));
            if (special.shape) out.field("block", letter_of(*special.shape));
            out.field("kind", "special");
        },
        [&](const Hold&) { out.field("kind", "hold"); },
        [&](const Replace& replace) { out.field("block", letter_of(replace.shape)).field("kind", "replace"); },
    };
    out.object([&] { std::visit(write_fields, input); });
}

}  // namespace arcade::biquadris
