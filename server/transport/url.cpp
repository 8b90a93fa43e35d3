#include "transport/url.h"

#include <boost/url/parse.hpp>

#include "base/text.h"

namespace arcade {

Result<ServerUrl> ServerUrl::parse(std::string_view text) {
    using boost::urls::scheme;
    const std::string whole =
        fmt::format("{}{}", text.find("://") == std::string_view::npos ? "http://" : "", trimmed(text));
    const auto url = boost::urls::parse_uri(whole);
    // Boost 1.81's port_number() wraps round on some numbers past 65535, and so does the resolver.
    const int64_t port = url && !url->port().empty() ? parse_integer(url->port()).value_or(0) : 80;
    if (!url || url->encoded_host().empty() || url->has_userinfo() || port < 1 || port > 65535)
        return refuse(Code::bad_input, "{} is not a server's URL, such as http://127.0.0.1:8080", quoted(text));
    if (url->scheme_id() == scheme::https || url->scheme_id() == scheme::wss)
        return refuse(Code::bad_input,
                      "this version cannot speak https; use the server's own http:// address, behind the proxy");
    if (url->scheme_id() != scheme::http && url->scheme_id() != scheme::ws)
        return refuse(Code::bad_input, "{} must start with http://", quoted(text));

    std::string path{url->encoded_path()};
    while (path.ends_with('/')) path.pop_back();
    return ServerUrl{.host = url->host_address(),
                     .port = std::to_string(port),
                     .authority = std::string{url->encoded_host_and_port()},
                     .base_path = std::move(path)};
}

}  // namespace arcade
