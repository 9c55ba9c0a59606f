target_sources(assignment1_solution PRIVATE frustum.cpp)

add_executable(make_pictures EXCLUDE_FROM_ALL make_pictures.cpp)
target_link_libraries(make_pictures PRIVATE assignment1_solution rasterlab_viewer)
add_custom_target(lesson COMMAND make_pictures ${PROJECT_SOURCE_DIR} VERBATIM)
