rasterlab_library(rasterlab_downloads USES rasterlab_roster PRIVATE yaml-cpp::yaml-cpp)
