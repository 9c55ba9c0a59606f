rasterlab_library(rasterlab_hosted bundle.cpp handout.cpp results.cpp)
target_link_libraries(rasterlab_hosted PUBLIC rasterlab_report)
