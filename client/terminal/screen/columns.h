#pragma once

#include <string>
#include <string_view>
#include <vector>

// Text as the terminal's locale lays it out, where a character takes 0, 1 or 2 columns.
namespace arcade::biquadris::terminal {

int columns_of(std::string_view text);

/// The longest beginning that fits.
std::string_view first_columns(std::string_view text, int columns);

/// Broken at newlines, and at spaces where it is too wide.
std::vector<std::string> wrapped(std::string_view text, int columns);

}  // namespace arcade::biquadris::terminal
