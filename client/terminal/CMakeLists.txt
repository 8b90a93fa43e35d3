file(GLOB_RECURSE sources CONFIGURE_DEPENDS *.cpp)
add_executable(biquadris ${sources})
target_include_directories(biquadris PRIVATE ${PROJECT_SOURCE_DIR}/client)
target_compile_definitions(biquadris PRIVATE BLOCKSHIFT_VERSION="${PROJECT_VERSION}")
target_link_libraries(biquadris PRIVATE arcade_games_biquadris arcade_transport PkgConfig::ncurses)
# Apart, so that ncurses' macros and short global names reach no other file.
set_source_files_properties(screen/curses.cpp PROPERTIES SKIP_UNITY_BUILD_INCLUSION ON)
