#include "terminal/online/invitation.h"

#include "base/text.h"

namespace arcade::biquadris::terminal {
namespace {

constexpr std::string_view join_route = "#/join/";

/// Without what a chat or a sentence puts around a link.
std::string_view unwrapped(std::string_view text) {
    constexpr std::string_view wrapping = " \t\r\n\"'`<>().,/";
    const size_t first = text.find_first_not_of(wrapping);
    return first == std::string_view::npos ? "" : text.substr(first, text.find_last_not_of(wrapping) + 1 - first);
}

bool is_id(std::string_view text) {
    return !text.empty() && text.find_first_not_of("0123456789abcdefghijklmnopqrstuvwxyz") == std::string_view::npos;
}

}  // namespace

Result<Invitation> Invitation::parse(std::string_view text) {
    const std::string_view whole = unwrapped(text);
    const size_t route = lower_case(whole).find(join_route);
    const bool is_link = route != std::string::npos;
    const std::string code = lower_case(is_link ? whole.substr(route + join_route.size()) : whole);

    // A browser's link has the whole bare invitation after the game's id.
    const size_t first_break = code.find_first_of("/-");
    Invitation invitation{code.substr(0, first_break), code.substr(code.find_last_of("/-") + 1)};
    if (first_break == std::string::npos || !is_id(invitation.game) || !is_id(invitation.secret))
        return refuse(Code::bad_input, "{} is not an invitation or a link to one; check that all of it was copied",
                      quoted(text));
    if (is_link) invitation.server = TRY(ServerUrl::parse(whole.substr(0, route)));
    return invitation;
}

std::string Invitation::bare() const {
    return fmt::format("{}-{}", game, secret);
}

std::string Invitation::link(const ServerUrl& where) const {
    return fmt::format("{}/{}{}/{}", where.text(), join_route, game, secret);
}

}  // namespace arcade::biquadris::terminal
