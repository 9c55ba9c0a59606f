rasterlab_library(assignment1_solution frustum.cpp solution.cpp)
target_include_directories(assignment1_solution PUBLIC ..)
target_link_libraries(assignment1_solution PUBLIC assignment1_judge)

add_executable(make_goldens make_goldens.cpp)
target_link_libraries(make_goldens PRIVATE assignment1_solution assignment1_autograde)
add_custom_target(goldens
    COMMAND make_goldens ${PROJECT_SOURCE_DIR}/assignment1/autograde/golden
    # So that the programs in this build folder see the new goldens too.
    COMMAND make_goldens ${PROJECT_BINARY_DIR}/share/rasterlab/assignment1/autograde/golden VERBATIM)

add_executable(make_pictures make_pictures.cpp)
target_link_libraries(make_pictures PRIVATE assignment1_solution rasterlab_window)
add_custom_target(lesson COMMAND make_pictures ${PROJECT_SOURCE_DIR} VERBATIM)
