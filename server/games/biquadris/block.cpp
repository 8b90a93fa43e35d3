#include "games/biquadris/block.h"

#include <algorithm>
#include <tuple>

#include "base/text.h"

namespace arcade::biquadris {
namespace {

/// Each shape's two rows, as it appears.
constexpr std::array<std::array<std::string_view, 2>, all_shapes.size()> drawings{{
    {"", "IIII"},
    {"J..", "JJJ"},
    {"..L", "LLL"},
    {"OO", "OO"},
    {".SS", "SS."},
    {"TTT", ".T."},
    {"ZZ.", ".ZZ"},
}};

// Offsets are from the lower-left corner, so `x` is never negative and `y` is never positive.
constexpr Cells offsets_in(const std::array<std::string_view, 2>& drawing) {
    Cells offsets{};
    size_t count = 0;
    for (int y = 0; y < 2; ++y)
        for (int x = 0; x < std::ssize(drawing[y]); ++x)
            if (drawing[y][x] != '.') offsets[count++] = {x, y - 1};
    return offsets;
}

constexpr Cells quarter_turn_of(Cells offsets) {
    const int right = std::ranges::max(offsets, {}, &Cell::x).x;
    for (Cell& cell : offsets) cell = {-cell.y, cell.x - right};
    std::ranges::sort(offsets, [](Cell a, Cell b) { return std::tie(a.y, a.x) < std::tie(b.y, b.x); });
    return offsets;
}

constexpr auto offsets_by_shape_and_turn = [] {
    std::array<std::array<Cells, 4>, all_shapes.size()> table{};
    for (size_t shape = 0; shape < table.size(); ++shape) {
        table[shape][0] = offsets_in(drawings[shape]);
        for (size_t turn = 1; turn < 4; ++turn) table[shape][turn] = quarter_turn_of(table[shape][turn - 1]);
    }
    return table;
}();

}  // namespace

std::optional<Shape> shape_named(std::string_view letter) {
    for (const Shape shape : all_shapes)
        if (equal_ignoring_case(letter, letter_of(shape))) return shape;
    return std::nullopt;
}

std::vector<std::string> rows_of(Shape shape) {
    std::vector<std::string> rows;
    for (const std::string_view row : drawings[static_cast<size_t>(shape)])
        if (!row.empty()) rows.emplace_back(row);
    return rows;
}

Cells Block::cells() const {
    Cells placed = offsets_by_shape_and_turn[static_cast<size_t>(shape)][quarter_turns];
    for (Cell& cell : placed) cell = {corner.x + cell.x, corner.y + cell.y};
    return placed;
}

}  // namespace arcade::biquadris
