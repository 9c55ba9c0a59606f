if(RASTERLAB_GRADER)
    rasterlab_library(rasterlab_image png.cpp)
    target_link_libraries(rasterlab_image PUBLIC rasterlab_render rasterlab_text PRIVATE PNG::PNG)
else()
    # Students need only the header figure.hpp.
    add_library(rasterlab_image INTERFACE)
    target_link_libraries(rasterlab_image INTERFACE rasterlab_render rasterlab_text)
endif()
