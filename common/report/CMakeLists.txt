rasterlab_library(rasterlab_report html.cpp html_report.cpp json_report.cpp sections.cpp svg.cpp text_report.cpp)
target_include_directories(rasterlab_report SYSTEM PUBLIC ${MUSTACHE_INCLUDE_DIR})
target_link_libraries(rasterlab_report PUBLIC rasterlab_score rasterlab_image nlohmann_json::nlohmann_json)
