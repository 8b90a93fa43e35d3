cmake_minimum_required(VERSION 3.25)
project(blockshift VERSION 1.0.0 DESCRIPTION "A self-hosted puzzle arcade" LANGUAGES C CXX)

option(BLOCKSHIFT_TESTS "Build the C++ tests, and offer the benchmarks" OFF)
set(BLOCKSHIFT_SANITIZERS "" CACHE STRING "Value for -fsanitize=, such as address,undefined")
set(BLOCKSHIFT_WEB_DIR "" CACHE PATH "An already built browser client to embed, instead of building it")

include(cmake/toolchain.cmake)
include(cmake/dependencies.cmake)
include(cmake/layers.cmake)
include(cmake/embed.cmake)
include(cmake/web_client.cmake)

add_subdirectory(server)
add_subdirectory(client/terminal)
include(cmake/packaging.cmake)

if(BLOCKSHIFT_TESTS)
    enable_testing()
    add_subdirectory(tests)
    add_subdirectory(bench)
endif()
