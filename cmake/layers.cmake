# add_layer(<folder> [USES <folder>...] [LIBRARIES <target>...] [EXCEPT <subfolder>])
#
# Makes the library arcade_<folder> from server/<folder>. Its include path holds links to its own folder and to the
# folders it USES, and to no others, so including a header of a higher layer does not compile.
function(add_layer folder)
    cmake_parse_arguments(PARSE_ARGV 1 layer "" "" "USES;LIBRARIES;EXCEPT")
    string(REPLACE "/" "_" target "arcade_${folder}")
    file(GLOB_RECURSE sources CONFIGURE_DEPENDS ${PROJECT_SOURCE_DIR}/server/${folder}/*.cpp)
    if(layer_EXCEPT)
        list(FILTER sources EXCLUDE REGEX "/server/${folder}/${layer_EXCEPT}/")
    endif()
    add_library(${target} STATIC ${sources})

    set(include_root ${PROJECT_BINARY_DIR}/include/${target})
    cmake_path(GET folder PARENT_PATH parent)
    file(MAKE_DIRECTORY ${include_root}/${parent})
    file(CREATE_LINK ${PROJECT_SOURCE_DIR}/server/${folder} ${include_root}/${folder} SYMBOLIC)
    target_include_directories(${target} PUBLIC ${include_root})

    list(TRANSFORM layer_USES REPLACE "/" "_")
    list(TRANSFORM layer_USES PREPEND "arcade_")
    target_link_libraries(${target} PUBLIC ${layer_USES} PRIVATE ${layer_LIBRARIES})
endfunction()
