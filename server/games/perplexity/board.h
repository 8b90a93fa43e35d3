#pragma once

#include <cstdint>
#include <string_view>

#include "games/perplexity/cell.h"
#include "rules/color.h"
#include "rules/random.h"

namespace arcade::perplexity {

enum class Special : uint8_t { none, wedge, ring };

constexpr std::string_view name_of(Special special) {
    return std::array{"none", "wedge", "ring"}[static_cast<size_t>(special)];
}

/// Packed, since undo keeps a board for every move.
struct Tile {
    Color color : 3;
    Special special : 2 = Special::none;
    bool locked : 1 = false;

    bool operator==(const Tile&) const = default;
};

struct Placed {
    Cell cell;
    Tile tile;
};

struct Board {
    PerCell<std::optional<Tile>> tiles{};
    std::array<bool, ring_count> frozen{};

    std::optional<Tile>& operator[](Cell cell) { return tiles[cell]; }
    const std::optional<Tile>& operator[](Cell cell) const { return tiles[cell]; }

    bool has(Cell cell, Color color) const { return tiles[cell] && tiles[cell]->color == color; }
    bool is_locked(Cell cell) const { return tiles[cell] && tiles[cell]->locked; }
    Cells occupied() const;
    Cells locked() const;
    ColorCounts color_counts() const;

    bool operator==(const Board&) const = default;
};

/// Full, and without a group.
Board random_board(int colors, Random& random);

}  // namespace arcade::perplexity
