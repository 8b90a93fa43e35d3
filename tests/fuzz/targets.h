#pragma once

#include <cstdio>
#include <cstdlib>
#include <string_view>

#include <fmt/core.h>

namespace arcade {

inline void require(bool holds, std::string_view promise) {
    if (holds) return;
    fmt::print(stderr, "broken promise: {}\n", promise);
    std::abort();
}

/// Lines: a mode's id, then a message each.
void fuzz_messages(std::string_view input);
/// Lines: the method, the target, the token, a value for the other headers, the body, and a mode's id.
void fuzz_routes(std::string_view input);
/// A configuration file.
void fuzz_config(std::string_view input);
/// A replay file, without its digest.
void fuzz_replay(std::string_view input);
/// Lines: a token's header, its claims, a false signature, another provider's key set, and a whole false token.
void fuzz_id_token(std::string_view input);
/// One line from Twitch.
void fuzz_chat(std::string_view input);

}  // namespace arcade
