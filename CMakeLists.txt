cmake_minimum_required(VERSION 3.22...4.0)
project(rasterlab VERSION 1.0.0 LANGUAGES CXX)

include(scripts/cmake/options.cmake)
include(scripts/cmake/dependencies.cmake)

add_subdirectory(common)
if(PROJECT_IS_TOP_LEVEL)
    add_subdirectory(assignment1)
    # Students' copies have neither.
    include(scripts/cmake/install.cmake OPTIONAL)
    if(RASTERLAB_TESTS)
        enable_testing()
        add_subdirectory(tests)
    endif()
endif()
