#pragma once

#include <array>
#include <optional>
#include <string_view>
#include <vector>

#include "base/json_reader.h"
#include "base/json_writer.h"
#include "rules/grid.h"

namespace arcade {

inline constexpr char empty_letter = '.';

/// A board as it is written: only the colours.
using Picture = Grid<std::optional<Color>>;

// The readers take the letters of the first `colors` colours, in either case.
Result<Color> read_color(const Json& json, int colors);
/// A string of letters.
Result<std::vector<Color>> read_colors(const Json& json, int colors);
/// A string of letters, and dots for empty cells.
Result<std::vector<std::optional<Color>>> read_row(const Json& json, int colors);
/// A list of rows from the top.
Result<Picture> read_picture(const Json& json, int width, int height, int colors);

/// An object keyed by letter. A colour that is left out counts 0.
Result<ColorCounts> read_counts(const Json& json, int max);
/// The `x` and `y` of an object.
Result<Cell> read_cell(const Json& json, const Area& within);

void write_counts(JsonWriter& out, const ColorCounts& counts);
void write_cell(JsonWriter& out, Cell cell);
/// Adds `x` and `y` to the object being written.
JsonWriter& write_xy(JsonWriter& out, Cell cell);

template <Tile T>
void write_grid(JsonWriter& out, const Grid<T>& grid) {
    out.array([&] {
        std::array<char, max_grid_side> row{};
        for (int y = 0; y < grid.height(); ++y) {
            for (int x = 0; x < grid.width(); ++x) {
                const T& tile = grid[{x, y}];
                row[x] = tile.empty() ? empty_letter : letter_of(tile.color()).front();
            }
            out.value(std::string_view(row.data(), grid.width()));
        }
    });
}

}  // namespace arcade
