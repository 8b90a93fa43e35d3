#include "base/text.h"
#include "fuzz/fuzzed_server.h"
#include "fuzz/targets.h"

namespace arcade {

void fuzz_messages(std::string_view input) {
    FuzzedServer& server = FuzzedServer::shared();
    const std::string text = server.with_real_names(input, split(input, '\n').front());
    const std::vector<std::string_view> lines = split(text, '\n');
    server.converse(std::vector<std::string>(lines.begin() + 1, lines.end()));
}

}  // namespace arcade
