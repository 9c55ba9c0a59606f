rasterlab_library(rasterlab_window controls.cpp font.cpp paint.cpp window.cpp)
target_link_libraries(rasterlab_window PUBLIC rasterlab_image)
rasterlab_link_window(rasterlab_window ${CMAKE_CURRENT_SOURCE_DIR})
