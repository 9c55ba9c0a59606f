rasterlab_library(assignment2_solution solution.cpp)
target_include_directories(assignment2_solution PUBLIC ..)
target_link_libraries(assignment2_solution PUBLIC assignment2_judge)

add_executable(make_goldens2 make_goldens.cpp)
target_link_libraries(make_goldens2 PRIVATE assignment2_solution assignment2_autograde)
add_custom_target(goldens2
    COMMAND make_goldens2 ${PROJECT_SOURCE_DIR}/assignment2/autograde/golden
    # So that the programs in this build folder see the new goldens too.
    COMMAND make_goldens2 ${PROJECT_BINARY_DIR}/share/rasterlab/assignment2/autograde/golden VERBATIM)
