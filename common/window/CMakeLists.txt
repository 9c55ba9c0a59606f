rasterlab_library(rasterlab_window controls.cpp paint.cpp window.cpp)
target_link_libraries(rasterlab_window
    PUBLIC rasterlab_image opencv_core PRIVATE opencv_imgproc opencv_imgcodecs opencv_highgui)
if(TARGET ${highgui_qt}::Gui)
    target_sources(rasterlab_window PRIVATE qt_events.cpp)
    target_link_libraries(rasterlab_window PRIVATE ${highgui_qt}::Gui)
    target_compile_definitions(rasterlab_window PRIVATE RASTERLAB_HIGHGUI_USES_QT)
endif()
