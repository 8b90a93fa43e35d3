#include "rules/random.h"

#include <fmt/core.h>
#include <sodium.h>

namespace arcade {

Random::Random(std::string_view seed, std::string_view purpose) : key_{hash_of(fmt::format("{}:{}", purpose, seed))} {}

int Random::below(int bound) {
    // Words past the last whole multiple of the bound would favour small results.
    const auto range = static_cast<uint64_t>(bound);
    const uint64_t fair_words = (uint64_t{1} << 32) / range * range;
    uint64_t word = next_word();
    while (word >= fair_words) word = next_word();
    return static_cast<int>(word % range);
}

uint32_t Random::next_word() {
    constexpr uint64_t words_per_block = 16;
    const uint64_t index = words_drawn_ % words_per_block;
    if (index == 0) {
        constexpr std::array<uint8_t, crypto_stream_chacha20_NONCEBYTES> nonce{};
        block_.fill(0);
        crypto_stream_chacha20_xor_ic(block_.data(), block_.data(), block_.size(), nonce.data(),
                                      words_drawn_ / words_per_block, key_.data());
    }
    ++words_drawn_;
    uint32_t word = 0;
    for (uint64_t byte = 0; byte < 4; ++byte) word |= uint32_t{block_[index * 4 + byte]} << (8 * byte);
    return word;
}

}  // namespace arcade
