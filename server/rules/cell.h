#pragma once

#include <array>
#include <cstddef>

namespace arcade {

/// `x` grows rightwards and `y` downwards from the top left.
struct Cell {
    int x = 0;
    int y = 0;

    bool operator==(const Cell&) const = default;
};

/// One cell's distance along a row or a column.
struct Direction {
    int dx = 0;
    int dy = 0;

    bool operator==(const Direction&) const = default;
};

inline constexpr Direction upwards{0, -1};
inline constexpr Direction downwards{0, 1};
inline constexpr Direction leftwards{-1, 0};
inline constexpr Direction rightwards{1, 0};
inline constexpr std::array all_directions{upwards, rightwards, downwards, leftwards};

constexpr Cell operator+(Cell cell, Direction way) {
    return {cell.x + way.dx, cell.y + way.dy};
}

constexpr Cell operator-(Cell cell, Direction way) {
    return {cell.x - way.dx, cell.y - way.dy};
}

/// A rectangle of at least one cell, and the range of its cells in reading order.
struct Area {
    class Iterator {
    public:
        using value_type = Cell;
        using difference_type = std::ptrdiff_t;

        Iterator() = default;
        Iterator(Cell cell, int width) : cell_{cell}, left_{cell.x}, right_{cell.x + width} {}

        Cell operator*() const { return cell_; }
        bool operator==(const Iterator& other) const { return cell_.y == other.cell_.y && cell_.x == other.cell_.x; }

        Iterator& operator++() {
            if (++cell_.x == right_) cell_ = {left_, cell_.y + 1};
            return *this;
        }

        Iterator operator++(int) {
            const Iterator before = *this;
            ++*this;
            return before;
        }

    private:
        Cell cell_;
        int left_ = 0;
        int right_ = 0;
    };

    Cell corner{};  ///< The top left.
    int width = 1;
    int height = 1;

    Iterator begin() const { return {corner, width}; }
    Iterator end() const { return {{corner.x, corner.y + height}, width}; }
    int cell_count() const { return width * height; }

    bool contains(Cell cell) const {
        return cell.x >= corner.x && cell.x < corner.x + width && cell.y >= corner.y && cell.y < corner.y + height;
    }

    bool contains(const Area& other) const {
        return contains(other.corner) &&
               contains(Cell{other.corner.x + other.width - 1, other.corner.y + other.height - 1});
    }

    bool operator==(const Area&) const = default;
};

}  // namespace arcade
