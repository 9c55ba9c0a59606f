rasterlab_library(rasterlab_causes causes.cpp exchange.cpp patch.cpp quoting.cpp)
target_link_libraries(rasterlab_causes PUBLIC rasterlab_assignment PRIVATE nlohmann_json::nlohmann_json)
