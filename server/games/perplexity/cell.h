#pragma once

#include <array>
#include <compare>
#include <optional>
#include <vector>

namespace arcade::perplexity {

inline constexpr int ring_count = 4;
inline constexpr int outer_ring = ring_count - 1;
inline constexpr int spoke_count = 32;
inline constexpr int cell_count = 72;

/// From the centre.
inline constexpr std::array all_rings{0, 1, 2, 3};
inline constexpr std::array ring_sizes{8, 16, 16, 32};
/// How many spokes apart the cells of each ring are.
inline constexpr std::array ring_strides{4, 2, 2, 1};

/// Index 0 is at twelve o'clock, and indices run clockwise. Cells sort by ring, then index.
struct Cell {
    int ring = 0;
    int index = 0;

    /// None if the ring has no cell on that spoke, or there is no such ring.
    static constexpr std::optional<Cell> on_spoke(int ring, int spoke) {
        if (ring < 0 || ring > outer_ring || spoke % ring_strides[ring] != 0) return std::nullopt;
        return Cell{ring, spoke / ring_strides[ring]};
    }

    constexpr int spoke() const { return index * ring_strides[ring]; }

    constexpr Cell turned(int steps) const {
        const int size = ring_sizes[ring];
        return {ring, ((index + steps) % size + size) % size};
    }

    /// None for a cell that rests on a shelf, or on the hub.
    constexpr std::optional<Cell> inward() const { return on_spoke(ring - 1, spoke()); }
    constexpr std::optional<Cell> outward() const { return on_spoke(ring + 1, spoke()); }

    auto operator<=>(const Cell&) const = default;
};

/// In order.
inline constexpr std::array<Cell, cell_count> all_cells = [] {
    std::array<Cell, cell_count> cells{};
    size_t next = 0;
    for (const int ring : all_rings)
        for (int index = 0; index < ring_sizes[ring]; ++index) cells[next++] = {ring, index};
    return cells;
}();

/// A value for each cell.
template <class T>
class PerCell {
public:
    T& operator[](Cell cell) { return values_[ring_starts[cell.ring] + cell.index]; }
    const T& operator[](Cell cell) const { return values_[ring_starts[cell.ring] + cell.index]; }

    bool operator==(const PerCell&) const = default;

private:
    static constexpr std::array ring_starts{0, 8, 24, 40};
    std::array<T, cell_count> values_{};
};

using Cells = std::vector<Cell>;

/// The two beside it in its ring, and those on its spoke in the next ring in and out.
const Cells& neighbours(Cell cell);

/// The cells that pass a test, in order.
Cells cells_where(auto&& test) {
    Cells found;
    for (const Cell cell : all_cells)
        if (test(cell)) found.push_back(cell);
    return found;
}

}  // namespace arcade::perplexity
