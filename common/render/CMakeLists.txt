rasterlab_library(rasterlab_render OPTIMISED
    canvas.cpp clip.cpp compare.cpp depth_buffer.cpp mesh.cpp stages.cpp wireframe.cpp
    course/rasterizer.cpp course/Triangle.cpp)
target_link_libraries(rasterlab_render PUBLIC rasterlab_math)
target_include_directories(rasterlab_render PUBLIC
    $<BUILD_INTERFACE:${CMAKE_CURRENT_SOURCE_DIR}/course>
    $<INSTALL_INTERFACE:include/rasterlab/common/render/course>)
