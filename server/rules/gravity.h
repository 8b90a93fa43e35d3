#pragma once

#include <algorithm>
#include <array>
#include <concepts>
#include <utility>

#include "rules/grid.h"

namespace arcade {

/// Drops each piece until any part of it rests on something, lowest pieces first. Calls `fell(from, to)` with the
/// top-left cells of each piece that has moved.
template <Tile T>
void drop(Grid<T>& grid, std::invocable<Cell, Cell> auto&& fell) {
    // For each column, the row of the highest tile that has come to rest.
    std::array<int, max_grid_side> surface{};
    surface.fill(grid.height());

    for (int y = grid.height() - 1; y >= 0; --y) {
        for (int x = 0; x < grid.width(); ++x) {
            const int side = grid[{x, y}].side();
            if (side == 0) continue;
            int rest = surface[x] - side;
            for (int column = x + 1; column < x + side; ++column) rest = std::min(rest, surface[column] - side);
            for (int column = x; column < x + side; ++column) surface[column] = rest;
            if (rest == y) continue;

            for (int row = side - 1; row >= 0; --row)
                for (int column = x; column < x + side; ++column)
                    grid[{column, rest + row}] = std::exchange(grid[{column, y + row}], T{});
            fell(Cell{x, y}, Cell{x, rest});
        }
    }
}

/// Fills each empty cell with `make(cell)`: column by column from the left, lowest cell first.
template <Tile T>
void refill(Grid<T>& grid, std::invocable<Cell> auto&& make) {
    for (int x = 0; x < grid.width(); ++x)
        for (int y = grid.height() - 1; y >= 0; --y)
            if (grid[{x, y}].empty()) grid[{x, y}] = make(Cell{x, y});
}

}  // namespace arcade
