#include "games/perplexity/json.h"
#include "rules/grid_json.h"

namespace arcade::perplexity {
namespace {

constexpr int max_steps = 1000;

}  // namespace

Result<Cell> read_cell(const Json& json) {
    const int ring = TRY(json["ring"].integer(0, outer_ring));
    const int index = TRY(json["index"].integer(0, ring_sizes[ring] - 1));
    return Cell{ring, index};
}

Result<Move> read_swap(const Json& input) {
    const Cell from = TRY(read_cell(input["from"]));
    const Cell to = TRY(read_cell(input["to"]));
    return Swap{from, to};
}

Result<Move> read_spin(const Json& input) {
    const int ring = TRY(input["ring"].integer(0, outer_ring));
    const int steps = TRY(input["steps"].integer(-max_steps, max_steps)) % ring_sizes[ring];
    if (steps == 0)
        return input["steps"].must_be(fmt::format("neither 0 nor a whole turn, which is {} cells", ring_sizes[ring]));
    return Spin{ring, steps};
}

Result<Board> read_rings(const Json& json, int colors) {
    const std::vector<Json> rings = TRY(json.items());
    if (rings.size() != ring_count) return json.must_be(fmt::format("{} rings, not {}", ring_count, rings.size()));

    Board board;
    for (const int ring : all_rings) {
        const auto letters = TRY(read_row(rings[ring], colors));
        if (std::ssize(letters) != ring_sizes[ring])
            return rings[ring].must_be(fmt::format("{} cells, not {}", ring_sizes[ring], letters.size()));
        for (int index = 0; index < ring_sizes[ring]; ++index)
            if (letters[index]) board[{ring, index}] = Tile{*letters[index]};
    }
    if (const std::vector<Group> groups = find_groups(board); !groups.empty()) {
        const Cell first = groups.front().cells.front();
        return refuse(Code::bad_input, "{} already has a group, from ring {}, index {}", json.path(), first.ring,
                      first.index);
    }
    return board;
}

Result<> require_unused(const Json& json, std::string_view why) {
    const auto items = json.items();
    if (!json || (items && items->empty()) || json.string() == std::string_view{}) return {};
    return json.must_be(fmt::format("left out, since {}", why));
}

}  // namespace arcade::perplexity
