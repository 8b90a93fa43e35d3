#pragma once

#include <optional>
#include <string>
#include <string_view>

namespace arcade {

/// zlib format.
std::string pack(std::string_view text);

/// None if the bytes are damaged.
std::optional<std::string> unpack(std::string_view bytes);

}  // namespace arcade
