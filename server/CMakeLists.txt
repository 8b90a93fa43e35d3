add_layer(base LIBRARIES PkgConfig::sodium PkgConfig::utf8proc spdlog::spdlog ${CCTZ_LIBRARY})
target_link_libraries(arcade_base PUBLIC fmt::fmt nlohmann_json::nlohmann_json tl::expected Threads::Threads)

add_layer(rules USES base LIBRARIES PkgConfig::sodium)
add_layer(games/blockshift USES rules)
add_layer(games/match3 USES rules)
add_layer(catalog USES games/blockshift games/match3)
add_layer(match USES catalog)
add_layer(storage USES match LIBRARIES SQLite::SQLite3 ZLIB::ZLIB)
add_layer(service USES storage LIBRARIES PkgConfig::prometheus)
add_layer(transport USES base LIBRARIES Boost::url OpenSSL::SSL)
# Apart from Beast, so that the two compile side by side.
set_source_files_properties(transport/tls/dialer.cpp PROPERTIES SKIP_UNITY_BUILD_INCLUSION ON)
add_layer(api USES service transport)
add_layer(app USES api LIBRARIES PkgConfig::qrencode EXCEPT commands)

file(GLOB commands CONFIGURE_DEPENDS app/commands/*.cpp)
add_executable(blockshift ${commands})
target_compile_definitions(blockshift PRIVATE BLOCKSHIFT_VERSION="${PROJECT_VERSION}")
target_link_libraries(blockshift PRIVATE arcade_app CLI11::CLI11)

embed_folder(arcade_storage migration_files ${PROJECT_SOURCE_DIR}/migrations)
embed_folder(arcade_api protocol_files ${PROJECT_SOURCE_DIR}/protocol)
embed_web_client(blockshift)
