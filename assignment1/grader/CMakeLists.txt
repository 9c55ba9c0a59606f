rasterlab_library(assignment1_grader
    candidates.cpp code_notes.cpp commands.cpp definition.cpp examine.cpp goldens.cpp prepare.cpp
    program.cpp selection.cpp shipping.cpp)
target_link_libraries(assignment1_grader PUBLIC assignment1_grading rasterlab_grader)

# The build folder is laid out like an installation, so the programs find their data in one way.
add_custom_target(rasterlab_data
    COMMAND ${CMAKE_COMMAND} -DFROM=${PROJECT_SOURCE_DIR} -DTO=${PROJECT_BINARY_DIR}/share/rasterlab
            -P ${PROJECT_SOURCE_DIR}/scripts/cmake/copy_data.cmake VERBATIM)

add_executable(rasterlab main.cpp)
target_link_libraries(rasterlab PRIVATE assignment1_grader CLI11::CLI11)
add_dependencies(rasterlab rasterlab-unpack rasterlab_data)

if(RASTERLAB_VIEWER)
    add_executable(rasterlab-preview preview_main.cpp)
    target_link_libraries(rasterlab-preview PRIVATE assignment1_grader assignment1_viewer)
    set_target_properties(rasterlab-preview PROPERTIES
        RUNTIME_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR}/libexec/rasterlab)
    add_dependencies(rasterlab rasterlab-preview)

    rasterlab_library(assignment1_solution
        ../instructor/frustum.cpp ../instructor/solution.cpp ../grading/linked_calls.cpp)
    target_include_directories(assignment1_solution PRIVATE ..)
    target_link_libraries(assignment1_solution PUBLIC assignment1_grading)

    add_executable(make_goldens EXCLUDE_FROM_ALL ../instructor/make_goldens.cpp)
    target_link_libraries(make_goldens PRIVATE assignment1_solution assignment1_grader)
    set_target_properties(assignment1_solution PROPERTIES EXCLUDE_FROM_ALL ON)
    add_custom_target(goldens COMMAND make_goldens ${PROJECT_SOURCE_DIR}/assignment1/grading/golden VERBATIM)
    # So that the programs in this build folder see the new goldens too.
    add_custom_command(TARGET goldens POST_BUILD
        COMMAND make_goldens ${PROJECT_BINARY_DIR}/share/rasterlab/assignment1/grading/golden VERBATIM)
endif()
