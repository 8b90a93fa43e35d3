#include "storage/sql/packing.h"

#include <zlib.h>

#include "storage/store_error.h"

namespace arcade {

std::string pack(std::string_view text) {
    uLongf size = compressBound(text.size());
    std::string bytes(size, '\0');
    if (compress(reinterpret_cast<Bytef*>(bytes.data()), &size, reinterpret_cast<const Bytef*>(text.data()),
                 text.size()) != Z_OK)
        throw StoreError{"out of memory"};
    bytes.resize(size);
    return bytes;
}

std::optional<std::string> unpack(std::string_view bytes) {
    // Several times the longest possible log.
    constexpr size_t largest = size_t{128} << 20;
    for (size_t room = bytes.size() * 16 + 64; room <= largest; room *= 2) {
        std::string text(room, '\0');
        uLongf size = room;
        const int status = uncompress(reinterpret_cast<Bytef*>(text.data()), &size,
                                      reinterpret_cast<const Bytef*>(bytes.data()), bytes.size());
        if (status == Z_OK) return text.erase(size);
        if (status != Z_BUF_ERROR) break;
    }
    return std::nullopt;
}

}  // namespace arcade
