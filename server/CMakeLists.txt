add_layer(base LIBRARIES PkgConfig::sodium PkgConfig::utf8proc spdlog::spdlog ${CCTZ_LIBRARY})
target_link_libraries(arcade_base PUBLIC fmt::fmt nlohmann_json::nlohmann_json tl::expected Threads::Threads)

add_layer(rules USES base LIBRARIES PkgConfig::sodium)
add_layer(games/blockshift USES rules)
