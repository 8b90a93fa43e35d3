#pragma once

#include <array>
#include <cstdint>
#include <optional>
#include <string>
#include <string_view>

namespace arcade {

/// An IP address. IPv4 is held in its IPv6-mapped form, so that both spellings of one address are equal.
struct Address {
    std::array<uint8_t, 16> bytes{};

    static std::optional<Address> parse(std::string_view text);
    std::string text() const;
    bool is_v4() const;
    /// With all but the first `bits` cleared.
    Address prefix(int bits) const;

    bool operator==(const Address&) const = default;
};

/// One address, or a CIDR range.
class AddressRange {
public:
    static std::optional<AddressRange> parse(std::string_view text);

    bool contains(const Address& address) const { return address.prefix(bits_) == first_; }
    const std::string& text() const { return text_; }

private:
    std::string text_;
    Address first_;
    int bits_ = 0;
};

/// This machine's IPv4 address on its local network, if it has one.
std::optional<std::string> lan_address();

}  // namespace arcade
