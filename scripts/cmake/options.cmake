include(CMakeDependentOption)

set(has_grader OFF)
if(CMAKE_SYSTEM_NAME STREQUAL "Linux" AND EXISTS ${PROJECT_SOURCE_DIR}/common/sandbox)
    set(has_grader ON)
endif()
cmake_dependent_option(RASTERLAB_GRADER "Build rasterlab, the confined grader (Linux and WSL)" ON
    "PROJECT_IS_TOP_LEVEL;has_grader" OFF)
cmake_dependent_option(RASTERLAB_VIEWER "Build Rasterizer, the preview and the self-check; AUTO if they can be" ON
    "PROJECT_IS_TOP_LEVEL" OFF)
cmake_dependent_option(RASTERLAB_TESTS "Build the project's own tests and benchmark" OFF
    "RASTERLAB_GRADER;RASTERLAB_VIEWER" OFF)

if(PROJECT_IS_TOP_LEVEL AND NOT CMAKE_BUILD_TYPE AND NOT CMAKE_CONFIGURATION_TYPES)
    set(CMAKE_BUILD_TYPE Release CACHE STRING "" FORCE)
endif()
if(PROJECT_IS_TOP_LEVEL AND NOT MSVC)
    # As fast here as -O3, and quicker to compile.
    string(REPLACE "-O3" "-O2" CMAKE_CXX_FLAGS_RELEASE "${CMAKE_CXX_FLAGS_RELEASE}")
endif()

include(${CMAKE_CURRENT_LIST_DIR}/compiling.cmake)

# rasterlab_library(NAME [OPTIMISED] SOURCE...) is a folder's static library, which includes headers by
# their paths from the root. Two things keep the build short:
# - Its files are compiled together, so that Eigen and the like are parsed once. Setting
#   CMAKE_UNITY_BUILD to OFF stops that.
# - Unless it is OPTIMISED, it is optimised only lightly, for it mostly waits for compilers and files.
function(rasterlab_library name)
    cmake_parse_arguments(IS OPTIMISED "" "" ${ARGN})
    add_library(${name} STATIC ${IS_UNPARSED_ARGUMENTS})
    if(NOT DEFINED CMAKE_UNITY_BUILD)
        # A larger batch would need more than a gigabyte.
        set_target_properties(${name} PROPERTIES UNITY_BUILD ON UNITY_BUILD_BATCH_SIZE 14
            UNITY_BUILD_CODE_BEFORE_INCLUDE "// NOLINTNEXTLINE(bugprone-suspicious-include)")
    endif()
    if(NOT IS_OPTIMISED AND NOT MSVC)
        target_compile_options(${name} PRIVATE $<$<CONFIG:Release>:-Og>)
    endif()
    # A tenth of GCC's time otherwise goes on collecting garbage, to save 200 MB.
    target_compile_options(${name} PRIVATE $<$<CXX_COMPILER_ID:GNU>:--param=ggc-min-heapsize=700000>)
    target_compile_features(${name} PUBLIC cxx_std_20)
    target_include_directories(${name} PUBLIC
        $<BUILD_INTERFACE:${PROJECT_SOURCE_DIR}> $<INSTALL_INTERFACE:include/rasterlab>)
endfunction()
