#include <algorithm>

#include "base/text.h"
#include "fuzz/fuzzed_server.h"
#include "fuzz/targets.h"

namespace arcade {
namespace {

std::vector<std::string_view> request_lines(std::string_view text) {
    std::vector<std::string_view> lines = split(text, '\n');
    lines.resize(6);
    return lines;
}

/// A new one each time, since some limits on an address cannot be turned off.
Address next_proxy() {
    static unsigned count = 0;
    ++count;
    return Address::parse(fmt::format("10.{}.{}.{}", (count >> 16U) % 256, (count >> 8U) % 256, count % 256)).value();
}

bool has_header(const Response& response, std::string_view name, std::string_view start) {
    return std::ranges::any_of(response.headers, [&](const NamedValue& header) {
        return header.name == name && header.value.starts_with(start);
    });
}

void check_error(const Request& request, const Response& response) {
    // Readiness is refused whenever the disk is slow.
    require(response.status < 500 || request.path.starts_with("/readyz"), "no request is the server's fault");
    if (has_header(response, "Content-Type", "text/html"))
        require(response.status == 404 && request.segments.at(0) == "s", "only a dead shared link's error is a page");
    else
        require(JsonDocument::parse(response.body).has_value(), "every other error is JSON");
}

}  // namespace

void fuzz_routes(std::string_view input) {
    FuzzedServer& server = FuzzedServer::shared();
    const std::string text = server.with_real_names(input, request_lines(input).back());
    const std::vector<std::string_view> lines = request_lines(text);
    Request request{.method = std::string{lines[0]}, .body = std::string{lines[4]}, .peer = next_proxy()};
    request.headers.push_back({"authorization", fmt::format("Bearer {}", lines[2])});
    // Fixed, since the name of the token's cookie comes from it.
    request.headers.push_back({"origin", "https://arcade.test"});
    for (const char* name : {"accept", "accept-encoding", "accept-language", "cookie", "host", "if-none-match",
                             "last-event-id", "x-forwarded-for"})
        request.headers.push_back({name, std::string{lines[3]}});
    if (!request.set_target(lines[1])) return;

    const Response response = server.answer(request);
    if (response.status >= 400) check_error(request, response);
    for (bool has_more = response.parts != nullptr; has_more;) {
        const std::optional<BodyPart> part = server.next_part(response);
        require(part.has_value(), "an export that has begun is not cut short");
        has_more = !part->is_last;
    }
}

}  // namespace arcade
