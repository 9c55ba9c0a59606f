rasterlab_library(rasterlab_score hints.cpp result.cpp rubric.cpp)
target_link_libraries(rasterlab_score PUBLIC rasterlab_assignment PRIVATE yaml-cpp::yaml-cpp)
