# These two need only Eigen, and are what find_package and FetchContent provide.
rasterlab_library(rasterlab_math math/camera.cpp math/transform.cpp math/view_volume.cpp)
target_link_libraries(rasterlab_math PUBLIC Eigen3::Eigen)

rasterlab_library(rasterlab_render
    image/compare.cpp render/canvas.cpp render/clip.cpp render/depth_buffer.cpp render/mesh.cpp
    render/wireframe.cpp render/course/rasterizer.cpp render/course/Triangle.cpp)
target_link_libraries(rasterlab_render PUBLIC rasterlab_math)
target_include_directories(rasterlab_render PUBLIC
    $<BUILD_INTERFACE:${CMAKE_CURRENT_SOURCE_DIR}/render/course>
    $<INSTALL_INTERFACE:include/rasterlab/common/render/course>)

foreach(part math render)
    add_library(rasterlab::${part} ALIAS rasterlab_${part})
    set_target_properties(rasterlab_${part} PROPERTIES EXPORT_NAME ${part} POSITION_INDEPENDENT_CODE ON)
endforeach()

if(RASTERLAB_VIEWER OR RASTERLAB_GRADER)
    rasterlab_library(rasterlab_text
        io/files.cpp math/describe.cpp text/finding.cpp text/messages.cpp text/strings.cpp text/text.cpp)
    target_link_libraries(rasterlab_text PUBLIC fmt::fmt Eigen3::Eigen)
endif()

if(RASTERLAB_VIEWER)
    rasterlab_library(rasterlab_preview
        preview/controls.cpp preview/paint.cpp preview/window.cpp render/obj.cpp)
    target_link_libraries(rasterlab_preview
        PUBLIC rasterlab_render rasterlab_text opencv_core
        PRIVATE opencv_imgproc opencv_imgcodecs opencv_highgui tinyobjloader::tinyobjloader)
    if(TARGET ${highgui_qt}::Gui)
        target_sources(rasterlab_preview PRIVATE preview/qt_events.cpp)
        target_link_libraries(rasterlab_preview PRIVATE ${highgui_qt}::Gui)
        target_compile_definitions(rasterlab_preview PRIVATE RASTERLAB_HIGHGUI_USES_QT)
    endif()
endif()

if(RASTERLAB_GRADER)
    add_subdirectory(grader)
endif()
