#include "transport/address.h"

#include <algorithm>
#include <memory>

#include <arpa/inet.h>
#include <ifaddrs.h>
#include <net/if.h>

#include "base/text.h"

namespace arcade {
namespace {

constexpr std::array<uint8_t, 12> v4_mapping{0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0xFF, 0xFF};

bool leads_to_containers(std::string_view interface) {
    return std::ranges::any_of(std::array{"docker", "br-", "veth", "virbr", "podman"},
                               [&](const char* prefix) { return interface.starts_with(prefix); });
}

}  // namespace

std::optional<Address> Address::parse(std::string_view text) {
    if (text.find('\0') != std::string_view::npos) return std::nullopt;
    const std::string terminated{text};
    Address address;
    if (::inet_pton(AF_INET6, terminated.c_str(), address.bytes.data()) == 1) return address;
    std::ranges::copy(v4_mapping, address.bytes.begin());
    if (::inet_pton(AF_INET, terminated.c_str(), &address.bytes[v4_mapping.size()]) == 1) return address;
    return std::nullopt;
}

std::string Address::text() const {
    std::array<char, INET6_ADDRSTRLEN> buffer{};
    if (is_v4()) return ::inet_ntop(AF_INET, &bytes[v4_mapping.size()], buffer.data(), buffer.size());
    return ::inet_ntop(AF_INET6, bytes.data(), buffer.data(), buffer.size());
}

bool Address::is_v4() const {
    return std::equal(v4_mapping.begin(), v4_mapping.end(), bytes.begin());
}

Address Address::prefix(int bits) const {
    Address masked = *this;
    for (uint8_t& byte : masked.bytes) {
        byte &= static_cast<uint8_t>(0xFF00 >> std::clamp(bits, 0, 8));
        bits -= 8;
    }
    return masked;
}

std::optional<AddressRange> AddressRange::parse(std::string_view text) {
    const auto parts = split(text, '/');
    const auto address = Address::parse(parts.front());
    const int width = parts.front().find(':') == std::string_view::npos ? 32 : 128;
    const auto bits = parts.size() == 1 ? width : parse_integer(parts.back()).value_or(-1);
    if (!address || parts.size() > 2 || bits < 0 || bits > width) return std::nullopt;

    AddressRange range;
    range.text_ = trimmed(text);
    range.bits_ = static_cast<int>(bits) + 128 - width;
    range.first_ = address->prefix(range.bits_);
    return range;
}

std::optional<std::string> lan_address() {
    ifaddrs* first = nullptr;
    if (::getifaddrs(&first) != 0) return std::nullopt;
    const std::unique_ptr<ifaddrs, decltype(&::freeifaddrs)> owner{first, &::freeifaddrs};
    for (const ifaddrs* entry = first; entry; entry = entry->ifa_next) {
        const bool usable = (entry->ifa_flags & (IFF_RUNNING | IFF_LOOPBACK | IFF_POINTOPOINT)) == IFF_RUNNING;
        if (!usable || !entry->ifa_addr || entry->ifa_addr->sa_family != AF_INET) continue;
        if (leads_to_containers(entry->ifa_name)) continue;
        std::array<char, INET_ADDRSTRLEN> buffer{};
        const in_addr& address = reinterpret_cast<const sockaddr_in*>(entry->ifa_addr)->sin_addr;
        return ::inet_ntop(AF_INET, &address, buffer.data(), buffer.size());
    }
    return std::nullopt;
}

}  // namespace arcade
