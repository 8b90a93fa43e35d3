#include "app/qr_code.h"

#include <array>
#include <memory>

#include <qrencode.h>

namespace arcade {

std::string terminal_qr_code(const std::string& text) {
    const std::unique_ptr<QRcode, decltype(&QRcode_free)> code{QRcode_encodeString8bit(text.c_str(), 0, QR_ECLEVEL_M),
                                                               &QRcode_free};
    if (!code) return "";

    const int width = code->width;
    const auto dark = [&](int x, int y) {
        return x >= 0 && y >= 0 && x < width && y < width ? code->data[y * width + x] & 1 : 0;
    };
    // One character is two modules, one above the other.
    constexpr std::array glyphs{" ", "▀", "▄", "█"};
    constexpr int quiet_zone = 4;
    std::string picture;
    for (int y = -quiet_zone; y < width + quiet_zone; y += 2) {
        picture += "\x1b[30;107m";
        for (int x = -quiet_zone; x < width + quiet_zone; ++x) picture += glyphs.at(dark(x, y) + 2 * dark(x, y + 1));
        picture += "\x1b[0m\n";
    }
    return picture;
}

}  // namespace arcade
