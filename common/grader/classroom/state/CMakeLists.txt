rasterlab_library(rasterlab_state USES rasterlab_roster PRIVATE yaml-cpp::yaml-cpp)
