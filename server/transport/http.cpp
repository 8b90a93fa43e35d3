#include "transport/http.h"

#include <boost/url/parse.hpp>

namespace arcade {

Result<> Request::set_target(std::string_view target) {
    path = target.substr(0, target.find('?'));
    const auto url = target.starts_with('/') ? boost::urls::parse_origin_form(target) : boost::urls::parse_uri(target);
    if (!url) return refuse(Code::bad_input, "the URL is malformed; percent-encode any special characters in it");

    for (std::string segment : url->segments()) segments.push_back(std::move(segment));
    if (!segments.empty() && segments.back().empty()) segments.pop_back();
    boost::urls::encoding_opts form_style;
    form_style.space_as_plus = true;
    for (const auto& item : url->encoded_params())
        query.push_back({item.key.decode(form_style), item.value.decode(form_style)});
    return {};
}

std::string_view Request::header(std::string_view name) const {
    for (const NamedValue& item : headers)
        if (item.name == name) return item.value;
    return {};
}

std::optional<std::string_view> Request::parameter(std::string_view name) const {
    for (const NamedValue& item : query)
        if (item.name == name && !item.value.empty()) return item.value;
    return std::nullopt;
}

}  // namespace arcade
