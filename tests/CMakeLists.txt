find_package(glm REQUIRED)
find_package(Python3 3.10 REQUIRED COMPONENTS Interpreter)

add_executable(unit_tests
    assignment1/judge_test.cpp assignment1/program_test.cpp assignment1/score_test.cpp
    assignment1/solution_test.cpp
    classroom/roster_test.cpp classroom/upload_test.cpp grader/rubric_test.cpp grader/symbols_test.cpp grader/trimming_test.cpp
    image/compare_test.cpp intake/choose_test.cpp
    intake/source_test.cpp math/camera_test.cpp math/transform_test.cpp preview/controls_test.cpp
    render/course_interface_test.cpp render/mesh_test.cpp render/wireframe_test.cpp
    text/messages_test.cpp)
target_link_libraries(unit_tests PRIVATE
    assignment1_solution assignment1_grader rasterlab_preview glm::glm GTest::gtest_main)
target_precompile_headers(unit_tests PRIVATE <Eigen/Dense> <gtest/gtest.h>)
# The tests themselves take longer to optimise than to run.
target_compile_options(unit_tests PRIVATE -O0)
add_dependencies(unit_tests rasterlab-unpack rasterlab_data)
add_test(NAME unit COMMAND unit_tests --gtest_brief=1)

# Rasterizer as a student has it once the work is done.
add_executable(solved_rasterizer ../assignment1/main.cpp)
target_link_libraries(solved_rasterizer PRIVATE assignment1_solution assignment1_viewer)

add_executable(draw_benchmark benchmark/draw_benchmark.cpp)
target_link_libraries(draw_benchmark PRIVATE assignment1_solution opencv_imgproc)

file(GLOB scripts CONFIGURE_DEPENDS end_to_end/test_*.py)
foreach(script ${scripts})
    get_filename_component(module ${script} NAME_WE)
    string(REPLACE "test_" "" name ${module})
    add_test(NAME ${name} COMMAND Python3::Interpreter -B -m unittest -v ${module}
        WORKING_DIRECTORY ${CMAKE_CURRENT_SOURCE_DIR}/end_to_end)
    set_tests_properties(${name} PROPERTIES ENVIRONMENT BUILD=${PROJECT_BINARY_DIR} TIMEOUT 1500)
endforeach()
# These two compile for minutes, so they start first.
set_tests_properties(handout bundles PROPERTIES COST 100)
