// libFuzzer's entry point. FUZZ_TARGET picks a target by the name of its folder of seeds.
#include <cstdint>
#include <cstdlib>
#include <map>

#include "fuzz/targets.h"

namespace arcade {
namespace {

auto chosen_target() {
    const std::map<std::string_view, void (*)(std::string_view)> targets{
        {"messages", fuzz_messages}, {"routes", fuzz_routes},     {"config", fuzz_config},
        {"replay", fuzz_replay},     {"id-token", fuzz_id_token}, {"chat", fuzz_chat}};
    const char* const name = std::getenv("FUZZ_TARGET");  // NOLINT(concurrency-mt-unsafe): nothing sets it.
    require(name != nullptr && targets.contains(name), "FUZZ_TARGET names a folder in tests/fuzz/seeds");
    return targets.at(name);
}

}  // namespace
}  // namespace arcade

extern "C" int LLVMFuzzerTestOneInput(const uint8_t* data, size_t size) {
    static const auto target = arcade::chosen_target();
    target({reinterpret_cast<const char*>(data), size});
    return 0;
}
