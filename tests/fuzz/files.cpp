// The files that an operator gives the server.
#include "app/config.h"
#include "app/standard_catalog.h"
#include "base/crypto.h"
#include "fuzz/targets.h"
#include "match/replay.h"

namespace arcade {

void fuzz_config(std::string_view input) {
    const Result<Config> config = parse_config(input, standard_catalog());
    // A token is not shown, so it cannot read back.
    if (!config || config->twitch.login) return;
    const std::string effective = config_json(*config);
    require(parse_config(effective, standard_catalog()).map(config_json) == effective,
            "the effective configuration reads back");
}

/// The input gets a true digest, which the fuzzer could never find for itself.
void fuzz_replay(std::string_view input) {
    std::ignore = read_replay(input);
    const Result<JsonDocument> document = JsonDocument::parse(input);
    if (!document) return;
    const std::string rest = document->root().canonical_without("digest");
    const Result<Replay> replay = read_replay(fmt::format(R"({{"digest":"{}",{})", hex_hash_of(rest), rest.substr(1)));
    if (!replay || !verify(standard_catalog(), *replay)) return;
    require(read_replay(replay_json(*replay)).has_value(), "a verified replay exports again");
}

}  // namespace arcade
