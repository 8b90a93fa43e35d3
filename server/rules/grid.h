#pragma once

#include <array>
#include <concepts>

#include "rules/cell.h"
#include "rules/color.h"

namespace arcade {

inline constexpr int max_grid_side = 16;

/// A rectangle of values that copies without touching the heap.
template <class T>
class Grid {
public:
    Grid(int width, int height) : width_{width}, height_{height} {}

    int width() const { return width_; }
    int height() const { return height_; }
    Area area() const { return {{0, 0}, width_, height_}; }
    bool contains(Cell cell) const { return cell.x >= 0 && cell.x < width_ && cell.y >= 0 && cell.y < height_; }

    T& operator[](Cell cell) { return values_[cell.y * max_grid_side + cell.x]; }
    const T& operator[](Cell cell) const { return values_[cell.y * max_grid_side + cell.x]; }

    bool operator==(const Grid&) const = default;

private:
    int width_;
    int height_;
    std::array<T, size_t{max_grid_side} * max_grid_side> values_{};
};

/// What a game keeps in one cell, as far as runs and gravity care. A default tile is empty. A piece may be a square of
/// several cells: `side()` is its side in its top-left cell, and 0 in its other cells and in empty ones.
template <class T>
concept Tile = std::regular<T> && requires(const T tile) {
    { tile.empty() } -> std::same_as<bool>;
    { tile.color() } -> std::same_as<Color>;
    { tile.side() } -> std::same_as<int>;
};

/// False for a cell outside the grid.
template <Tile T>
bool has_color(const Grid<T>& grid, Cell cell, Color color) {
    return grid.contains(cell) && !grid[cell].empty() && grid[cell].color() == color;
}

}  // namespace arcade
