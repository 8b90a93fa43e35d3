find_package(GTest REQUIRED)
find_library(RAPIDCHECK_LIBRARY rapidcheck REQUIRED)
add_compile_definitions(TESTS_DIR="${CMAKE_CURRENT_SOURCE_DIR}")

# add_suite(<name> FOLDERS <folder>... USES <library>...): one test program from the .cpp files of those folders.
function(add_suite name)
    cmake_parse_arguments(PARSE_ARGV 1 suite "" "" "FOLDERS;USES")
    list(TRANSFORM suite_FOLDERS APPEND "/*.cpp")
    file(GLOB sources CONFIGURE_DEPENDS ${suite_FOLDERS})
    add_executable(${name}_tests ${sources})
    set_target_properties(${name}_tests PROPERTIES RUNTIME_OUTPUT_DIRECTORY ${CMAKE_CURRENT_BINARY_DIR})
    target_include_directories(${name}_tests PRIVATE ${CMAKE_CURRENT_SOURCE_DIR})
    # Tests spend longer in the optimiser than it could save them.
    target_compile_options(${name}_tests PRIVATE -O0)
    target_link_libraries(${name}_tests PRIVATE ${suite_USES} GTest::gmock GTest::gtest_main ${RAPIDCHECK_LIBRARY})
    add_test(NAME ${name} COMMAND ${name}_tests --gtest_brief=1)
    set_tests_properties(${name} PROPERTIES ENVIRONMENT "RC_PARAMS=seed=1")
endfunction()

# Perplexity's searches are slow, so they have a program of their own that runs beside the other games' tests.
file(GLOB games RELATIVE ${CMAKE_CURRENT_SOURCE_DIR} CONFIGURE_DEPENDS games/*)
list(REMOVE_ITEM games games/perplexity)
list(TRANSFORM games REPLACE "games/" "arcade_games_" OUTPUT_VARIABLE game_libraries)
add_suite(games FOLDERS rules ${games} USES ${game_libraries})
add_suite(perplexity FOLDERS games/perplexity USES arcade_games_perplexity)
add_suite(engine FOLDERS base catalog match storage USES arcade_app)
add_suite(service FOLDERS live service simulation twitch api USES arcade_app)

# libFuzzer comes with Clang. The fuzz preset instruments the libraries for it.
if(CMAKE_CXX_COMPILER_ID STREQUAL "Clang")
    file(GLOB fuzz_sources CONFIGURE_DEPENDS fuzz/*.cpp)
    add_executable(fuzz EXCLUDE_FROM_ALL ${fuzz_sources})
    target_include_directories(fuzz PRIVATE ${CMAKE_CURRENT_SOURCE_DIR})
    target_link_libraries(fuzz PRIVATE arcade_app OpenSSL::Crypto)
    target_link_options(fuzz PRIVATE -fsanitize=fuzzer)
endif()
