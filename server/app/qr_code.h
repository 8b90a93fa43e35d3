#pragma once

#include <string>

namespace arcade {

/// A QR code drawn in block characters, black on white whatever the terminal's own colours.
std::string terminal_qr_code(const std::string& text);

}  // namespace arcade
