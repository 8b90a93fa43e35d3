#pragma once

#include <vector>

#include "rules/grid.h"

namespace arcade {

inline constexpr int shortest_run = 3;

/// Three or more tiles of one colour, side by side in a row or a column.
struct Run {
    Area cells;
    Color color{};

    int length() const { return cells.cell_count(); }
    bool operator==(const Run&) const = default;
};

/// Adds the runs of the row or column that begins at `cell`.
template <Tile T>
void find_runs_along(const Grid<T>& grid, Cell cell, Direction way, std::vector<Run>& runs) {
    while (grid.contains(cell)) {
        const Cell first = cell;
        cell = cell + way;
        if (grid[first].empty()) continue;
        const Color color = grid[first].color();
        int length = 1;
        for (; has_color(grid, cell, color); cell = cell + way) ++length;
        if (length < shortest_run) continue;
        runs.push_back({way == rightwards ? Area{first, length, 1} : Area{first, 1, length}, color});
    }
}

/// Rows first, top to bottom and left to right, then columns, left to right and top to bottom. An L, a T or a cross is
/// two runs.
template <Tile T>
std::vector<Run> find_runs(const Grid<T>& grid) {
    std::vector<Run> runs;
    for (int y = 0; y < grid.height(); ++y) find_runs_along(grid, {0, y}, rightwards, runs);
    for (int x = 0; x < grid.width(); ++x) find_runs_along(grid, {x, 0}, downwards, runs);
    return runs;
}

}  // namespace arcade
