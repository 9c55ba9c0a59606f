rasterlab_library(rasterlab_packaging USES rasterlab_scoring PRIVATE yaml-cpp::yaml-cpp)
