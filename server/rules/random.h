#pragma once

#include <array>
#include <cstdint>
#include <string_view>

#include "base/crypto.h"

namespace arcade {

/// A ChaCha20 stream keyed by a seed and a purpose. Stored games depend on every number it gives, so it uses nothing
/// from <random>, whose distributions differ between standard libraries.
class Random {
public:
    Random(std::string_view seed, std::string_view purpose);

    /// From 0 to `bound` - 1, each equally likely.
    int below(int bound);

    /// One of a list that is not empty.
    template <class List>
    const auto& pick(const List& list) {
        return list[below(static_cast<int>(list.size()))];
    }

    bool operator==(const Random&) const = default;

private:
    uint32_t next_word();

    Hash key_;
    std::array<uint8_t, 64> block_{};
    uint64_t words_drawn_ = 0;
};

}  // namespace arcade
