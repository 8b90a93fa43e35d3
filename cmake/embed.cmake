# embed_folder(<target> <function> <folder> [DEPENDS <file>...])
#
# Gives the target `EmbeddedFiles arcade::<function>()`, with every file beneath the folder. The folder is listed at
# build time, so it may be the output of a command, named by DEPENDS.
if(NOT CMAKE_SCRIPT_MODE_FILE)
    function(embed_folder target function folder)
        cmake_parse_arguments(PARSE_ARGV 3 embed "" "" "DEPENDS")
        if(NOT embed_DEPENDS)
            file(GLOB_RECURSE embed_DEPENDS CONFIGURE_DEPENDS ${folder}/*)
        endif()
        set(source ${CMAKE_CURRENT_BINARY_DIR}/embedded/${function}.cpp)
        add_custom_command(
            OUTPUT ${source}
            COMMAND ${CMAKE_COMMAND} -DFUNCTION=${function} -DFOLDER=${folder} -DSOURCE=${source}
                    -P ${CMAKE_CURRENT_FUNCTION_LIST_FILE}
            DEPENDS ${embed_DEPENDS} ${CMAKE_CURRENT_FUNCTION_LIST_FILE}
            COMMENT "Embedding ${function}"
            VERBATIM)
        target_sources(${target} PRIVATE ${source})
        set_source_files_properties(${source} PROPERTIES SKIP_UNITY_BUILD_INCLUSION ON COMPILE_OPTIONS -w)
    endfunction()
    return()
endif()

file(GLOB_RECURSE paths RELATIVE ${FOLDER} ${FOLDER}/*)
list(LENGTH paths count)
foreach(path IN LISTS paths)
    file(READ ${FOLDER}/${path} hex HEX)
    file(SIZE ${FOLDER}/${path} size)
    string(REGEX REPLACE "(..)" "\\\\x\\1" bytes "${hex}")
    string(APPEND rows "        {\"${path}\", {\"${bytes}\", ${size}}},\n")
endforeach()
file(WRITE ${SOURCE} "#include <array>
#include \"base/embedded.h\"
namespace arcade {
EmbeddedFiles ${FUNCTION}() {
    static constexpr std::array<EmbeddedFile, ${count}> files{{
${rows}    }};
    return files;
}
}
")
