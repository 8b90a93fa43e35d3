#pragma once

#include <span>
#include <string_view>

namespace arcade {

/// A file that the build put into the program: see cmake/embed.cmake.
struct EmbeddedFile {
    std::string_view path;
    std::string_view content;
};

/// Sorted by path.
using EmbeddedFiles = std::span<const EmbeddedFile>;

}  // namespace arcade
