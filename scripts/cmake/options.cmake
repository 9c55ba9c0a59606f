include(CMakeDependentOption)

set(has_grader OFF)
if(CMAKE_SYSTEM_NAME STREQUAL "Linux" AND EXISTS ${PROJECT_SOURCE_DIR}/common/sandbox)
    set(has_grader ON)
endif()
cmake_dependent_option(RASTERLAB_GRADER "Build rasterlab, the confined grader (Linux and WSL)" ON
    "PROJECT_IS_TOP_LEVEL;has_grader" OFF)
cmake_dependent_option(RASTERLAB_VIEWER "Build Rasterizer, the preview and the self-check" ON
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

set(CMAKE_CXX_STANDARD 20)
set(CMAKE_CXX_STANDARD_REQUIRED ON)
set(CMAKE_CXX_SCAN_FOR_MODULES OFF)
set(CMAKE_EXPORT_COMPILE_COMMANDS ON)
# The generator expression keeps Visual Studio from adding a folder for each configuration.
set(CMAKE_RUNTIME_OUTPUT_DIRECTORY $<1:${PROJECT_BINARY_DIR}/bin>)

add_compile_definitions(RASTERLAB_VERSION="${PROJECT_VERSION}")
if(MSVC)
    add_compile_options(/utf-8 /W3)
    add_compile_definitions(_USE_MATH_DEFINES _CRT_SECURE_NO_WARNINGS NOMINMAX)
else()
    add_compile_options(-Wall -Wextra)
endif()
if(CMAKE_CXX_COMPILER_ID STREQUAL "GNU" AND CMAKE_CXX_COMPILER_VERSION MATCHES "^12")
    # GCC 12 reports this inside its own std::string (GCC bug 105329).
    add_compile_options(-Wno-restrict)
endif()

# A folder's static library, which includes headers by their paths from the root. Its files are compiled
# as one, so that Eigen and the like are parsed once, unless CMAKE_UNITY_BUILD is set to OFF.
function(rasterlab_library name)
    add_library(${name} STATIC ${ARGN})
    if(NOT DEFINED CMAKE_UNITY_BUILD)
        set_target_properties(${name} PROPERTIES UNITY_BUILD ON UNITY_BUILD_BATCH_SIZE 0)
    endif()
    target_compile_features(${name} PUBLIC cxx_std_20)
    target_include_directories(${name} PUBLIC
        $<BUILD_INTERFACE:${PROJECT_SOURCE_DIR}> $<INSTALL_INTERFACE:include/rasterlab>)
endfunction()
