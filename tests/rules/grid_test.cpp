#include <optional>
#include <string>
#include <vector>

#include <gtest/gtest.h>

#include "rules/gravity.h"
#include "rules/grid_json.h"
#include "rules/runs.h"

namespace arcade {
namespace {

/// The least that a game needs to use the shared rules.
struct Gem {
    std::optional<Color> kind;

    bool empty() const { return !kind; }
    Color color() const { return *kind; }
    int side() const { return kind ? 1 : 0; }
    bool operator==(const Gem&) const = default;
};

Grid<Gem> gems(const std::vector<std::string>& rows) {
    Grid<Gem> grid{static_cast<int>(rows[0].size()), static_cast<int>(rows.size())};
    for (const Cell cell : grid.area()) {
        const char letter = rows[cell.y][cell.x];
        if (letter != empty_letter) grid[cell].kind = all_colors.at(color_letters.find(letter));
    }
    return grid;
}

std::string written(const Grid<Gem>& grid) {
    return json_text([&](JsonWriter& out) { write_grid(out, grid); });
}

TEST(Area, ListsItsCellsInReadingOrder) {
    const Area area{{-1, 4}, 2, 2};
    EXPECT_EQ(std::vector(area.begin(), area.end()), (std::vector<Cell>{{-1, 4}, {0, 4}, {-1, 5}, {0, 5}}));
}

TEST(Runs, NeedThreeInALine) {
    EXPECT_TRUE(find_runs(gems({"RR.R", "RRGG", "...."})).empty());
}

TEST(Runs, DoNotWrapFromOneRowToTheNext) {
    EXPECT_TRUE(find_runs(gems({"KBGKBGKBGKBGKBRR", "RKBGKBGKBGKBGKBG"})).empty());
}

TEST(Runs, ComeRowsFirstAndThenColumns) {
    const std::vector<arcade::Run> expected{{{{0, 0}, 3, 1}, Color::red},
                                            {{{3, 0}, 4, 1}, Color::green},
                                            {{{1, 2}, 3, 1}, Color::blue},
                                            {{{0, 0}, 1, 3}, Color::red},
                                            {{{6, 0}, 1, 3}, Color::green}};
    EXPECT_EQ(find_runs(gems({"RRRGGGG",  //
                              "R.....G",  //
                              "RBBB..G"})),
              expected);
}

TEST(Gravity, DropsTilesInOrderAndReportsThoseThatMoved) {
    Grid<Gem> grid = gems({"RK.", ".BW", "GY.", ".K."});
    std::vector<Cell> moves;
    drop(grid, [&](Cell from, Cell to) { moves.insert(moves.end(), {from, to}); });
    EXPECT_EQ(written(grid), R"([".K.",".B.","RY.","GKW"])");
    EXPECT_EQ(moves, (std::vector<Cell>{{0, 2}, {0, 3}, {2, 1}, {2, 3}, {0, 0}, {0, 2}}));
}

TEST(Gravity, RefillsColumnByColumnFromTheLowestCell) {
    Grid<Gem> grid = gems({"...", ".W.", "WWW"});
    size_t drawn_so_far = 0;
    refill(grid, [&](Cell /*cell*/) { return Gem{all_colors.at(drawn_so_far++)}; });
    EXPECT_EQ(written(grid), R"(["BGY","KWR","WWW"])");
}

}  // namespace
}  // namespace arcade
