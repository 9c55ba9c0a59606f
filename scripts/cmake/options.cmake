include(CMakeDependentOption)

# A handout's files never come or go, and looking for new ones would slow every check.
set(RASTERLAB_RESCAN CONFIGURE_DEPENDS)
if(RASTERLAB_HANDOUT)
    set(RASTERLAB_RESCAN "")
endif()

set(has_grader OFF)
if(CMAKE_SYSTEM_NAME STREQUAL "Linux" AND EXISTS ${RASTERLAB_ROOT}/common/grader)
    set(has_grader ON)
endif()
cmake_dependent_option(RASTERLAB_GRADER "Build rasterlab, the confined grader (Linux and WSL)" ON
    "PROJECT_IS_TOP_LEVEL;has_grader" OFF)
cmake_dependent_option(RASTERLAB_VIEWER "Build Rasterizer, the preview and the self-check; AUTO if they can be" ON
    "PROJECT_IS_TOP_LEVEL" OFF)
cmake_dependent_option(RASTERLAB_WINDOW "Build the window. Without it a handout needs no OpenCV, and has only self_check" ON
    "RASTERLAB_HANDOUT" ON)
cmake_dependent_option(RASTERLAB_TESTS "Build the project's own tests and benchmark" OFF
    "RASTERLAB_GRADER;RASTERLAB_VIEWER" OFF)

if(PROJECT_IS_TOP_LEVEL AND NOT RASTERLAB_HANDOUT AND NOT CMAKE_BUILD_TYPE AND NOT CMAKE_CONFIGURATION_TYPES)
    set(CMAKE_BUILD_TYPE Release CACHE STRING "" FORCE)
endif()
if(PROJECT_IS_TOP_LEVEL AND NOT MSVC)
    # As fast here as -O3, and quicker to compile.
    string(REPLACE "-O3" "-O2" CMAKE_CXX_FLAGS_RELEASE "${CMAKE_CXX_FLAGS_RELEASE}")
endif()
