#pragma once

#include <array>
#include <cstdint>
#include <string_view>

namespace arcade {

/// A game with fewer colours uses the first ones.
enum class Color : uint8_t { black, blue, green, red, yellow, white };

inline constexpr std::array all_colors{Color::black, Color::blue,   Color::green,
                                       Color::red,   Color::yellow, Color::white};
inline constexpr std::string_view color_letters = "KBGRYW";

constexpr std::string_view letter_of(Color color) {
    return color_letters.substr(static_cast<size_t>(color), 1);
}

constexpr std::string_view name_of(Color color) {
    constexpr std::array<std::string_view, all_colors.size()> names{"black", "blue", "green", "red", "yellow", "white"};
    return names[static_cast<size_t>(color)];
}

/// A number for each colour.
class ColorCounts {
public:
    int& operator[](Color color) { return counts_[static_cast<size_t>(color)]; }
    int operator[](Color color) const { return counts_[static_cast<size_t>(color)]; }

    bool operator==(const ColorCounts&) const = default;

private:
    std::array<int, all_colors.size()> counts_{};
};

}  // namespace arcade
