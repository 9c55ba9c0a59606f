# The page's C++ as WebAssembly. This is a project of its own, which scripts/page.sh gives to Emscripten.
cmake_minimum_required(VERSION 3.22...4.0)
project(rasterlab_page LANGUAGES CXX)
get_filename_component(root ${PROJECT_SOURCE_DIR}/../../.. ABSOLUTE)

set(CMAKE_CXX_STANDARD 20)
include_directories(${root})
include_directories(SYSTEM /usr/include/eigen3 /usr/include/utf8cpp)
add_compile_definitions(NDEBUG FMT_HEADER_ONLY)
# Only libraries that are all headers are taken from /usr/include, after Emscripten's own.
add_compile_options(-Os -Wall -Wextra -fwasm-exceptions -idirafter/usr/include "SHELL:-include ${PROJECT_SOURCE_DIR}/cpp20.hpp")
add_link_options(-Os -fwasm-exceptions --bind -sMODULARIZE -sENVIRONMENT=worker -sFILESYSTEM=0 -sDYNAMIC_EXECUTION=0
    -sALLOW_MEMORY_GROWTH -sMAXIMUM_MEMORY=512MB)

# A library of the files that match, compiled as one. The linker keeps only what the page calls.
function(page_library name)
    list(TRANSFORM ARGN PREPEND ${root}/)
    file(GLOB sources CONFIGURE_DEPENDS ${ARGN})
    list(FILTER sources EXCLUDE REGEX "/(system|options)[.]cpp$")
    add_library(${name} STATIC ${sources})
    set_target_properties(${name} PROPERTIES UNITY_BUILD ON UNITY_BUILD_BATCH_SIZE 0)
endfunction()

# What a handout has, with the same stand-in for the code that would give an answer away.
page_library(judge common/math/*.cpp common/render/*.cpp common/support/*.cpp common/judging/*.cpp common/judging/matrices/*.cpp
    assignment1/judge/*.cpp assignment1/viewer/stage/*.cpp assignment1/instructor/handout/withheld.cpp)
page_library(reader common/grader/base/encodings.cpp common/grader/source/*.cpp common/grader/source/syntax/*.cpp
    common/grader/source/strict/*.cpp)
page_library(interpreter common/grader/repair/*.cpp)
page_library(page assignment1/page/*.cpp assignment1/autograde/choice/*.cpp common/grader/reports/json_findings.cpp
    common/grader/scoring/hints.cpp)
page_library(causes assignment1/page/withheld/*.cpp common/grader/repair/matrices/*.cpp)
page_library(no_causes assignment1/page/no_causes/*.cpp)

add_library(bindings OBJECT bindings.cpp)
foreach(search causes no_causes)
    add_executable(engine_${search})
    target_link_libraries(engine_${search} PRIVATE bindings page ${search} interpreter reader judge)
endforeach()
