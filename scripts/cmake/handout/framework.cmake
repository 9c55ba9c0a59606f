# The handout's build. The framework is two libraries, each compiled as one file and only lightly
# optimised, which is several times quicker to build.
set(framework ${CMAKE_CURRENT_LIST_DIR})
set(RASTERLAB_VIEWER ON)
set_property(GLOBAL PROPERTY TARGET_MESSAGES OFF)
include(${framework}/scripts/cmake/compiling.cmake)
include(${framework}/scripts/cmake/dependencies.cmake)
include(${framework}/scripts/cmake/student.cmake)
# In every file, since they share Eigen's types. The last two leave it less to instantiate.
add_compile_definitions(EIGEN_INITIALIZE_MATRICES_BY_ZERO EIGEN_DONT_VECTORIZE EIGEN_UNROLLING_LIMIT=0)
include_directories(${PROJECT_SOURCE_DIR} ${framework})
# Every edit links two programs, which gold does in half the time.
if(CMAKE_SYSTEM_NAME STREQUAL "Linux")
    include(CheckLinkerFlag)
    check_linker_flag(CXX -fuse-ld=gold HAS_GOLD)
    add_link_options($<$<BOOL:${HAS_GOLD}>:-fuse-ld=gold>)
    add_compile_options(-pipe)
endif()
# GCC otherwise spends a quarter of its time collecting garbage, to save 200 MB.
add_compile_options($<$<CXX_COMPILER_ID:GNU>:--param=ggc-min-heapsize=2000000>)

file(GLOB check_sources ${framework}/common/*/*.cpp ${framework}/assignment*/*/*.cpp
    ${framework}/assignment*/scene.cpp)
set(viewer_sources ${check_sources})
list(FILTER check_sources EXCLUDE REGEX "/(obj|window|viewer)/[^/]*$")
list(REMOVE_ITEM viewer_sources ${check_sources} ${framework}/common/window/qt_events.cpp)

add_library(framework_check STATIC ${check_sources})
target_link_libraries(framework_check PUBLIC Eigen3::Eigen fmt::fmt Threads::Threads)
add_library(framework_viewer STATIC ${viewer_sources})
target_link_libraries(framework_viewer PUBLIC framework_check PRIVATE tinyobjloader::tinyobjloader)
rasterlab_link_window(framework_viewer ${framework}/common/window)
foreach(library framework_check framework_viewer)
    set_target_properties(${library} PROPERTIES UNITY_BUILD ON UNITY_BUILD_BATCH_SIZE 0)
    target_compile_definitions(${library} PRIVATE NDEBUG)
    target_compile_options(${library} PRIVATE $<$<NOT:$<BOOL:${MSVC}>>:-Og -g0>)
endforeach()
