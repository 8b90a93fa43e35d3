#pragma once

#include <array>
#include <cstdint>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "rules/cell.h"

namespace arcade::biquadris {

enum class Shape : uint8_t { i, j, l, o, s, t, z };

inline constexpr std::array all_shapes{Shape::i, Shape::j, Shape::l, Shape::o, Shape::s, Shape::t, Shape::z};
inline constexpr std::string_view shape_letters = "IJLOSTZ";

constexpr std::string_view letter_of(Shape shape) {
    return shape_letters.substr(static_cast<size_t>(shape), 1);
}

/// One letter, in either case.
std::optional<Shape> shape_named(std::string_view letter);

/// The shape as it appears: rows from the top, of its letter and '.'.
std::vector<std::string> rows_of(Shape shape);

using Level = int;
inline constexpr Level top_level = 4;
/// From this level on, blocks sink.
inline constexpr Level heavy_level = 3;

/// Where a block's bottom row appears. The rows above are room to rotate.
inline constexpr int start_row = 3;

/// In reading order.
using Cells = std::array<Cell, 4>;

struct Block {
    Shape shape{};
    Level level = 0;  ///< At which it was made.
    int quarter_turns = 0;
    Cell corner{0, start_row};  ///< The lower left of its bounding box, which a rotation keeps.

    Cells cells() const;
    bool sinks() const { return level >= heavy_level; }

    Block shifted(Direction way) const { return {shape, level, quarter_turns, corner + way}; }
    Block turned_clockwise(int quarters) const { return {shape, level, (quarter_turns + quarters) % 4, corner}; }
    /// As it first appeared.
    Block afresh() const { return {shape, level}; }

    bool operator==(const Block&) const = default;
};

}  // namespace arcade::biquadris
