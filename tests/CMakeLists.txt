find_package(glm REQUIRED)
find_package(Python3 3.10 REQUIRED COMPONENTS Interpreter)

file(GLOB unit_sources CONFIGURE_DEPENDS */*_test.cpp)
add_executable(unit_tests ${unit_sources})
target_link_libraries(unit_tests PRIVATE
    assignment1_autograde assignment1_check assignment1_page assignment1_solution assignment1_viewer assignment2_autograde
    assignment2_slips assignment2_viewer assignment3_autograde assignment3_slips assignment3_solution assignment3_viewer
    rasterlab_classroom glm::glm GTest::gtest_main)
target_compile_definitions(unit_tests PRIVATE RASTERLAB_TESTS="${CMAKE_CURRENT_SOURCE_DIR}")
target_precompile_headers(unit_tests PRIVATE <Eigen/Dense> <gtest/gtest.h>)
# The tests themselves take longer to optimise than to run.
target_compile_options(unit_tests PRIVATE -O0)
add_dependencies(unit_tests rasterlab-unpack common_data assignment1_data assignment2_data assignment3_data)
add_test(NAME unit COMMAND unit_tests --gtest_brief=1)

# A folder with a build file of its own, such as an assignment's.
file(GLOB projects CONFIGURE_DEPENDS */CMakeLists.txt)
foreach(project ${projects})
    get_filename_component(folder ${project} DIRECTORY)
    add_subdirectory(${folder})
endforeach()

add_executable(draw_benchmark benchmark/draw_benchmark.cpp)
target_link_libraries(draw_benchmark PRIVATE assignment1_solution opencv_core opencv_imgproc)

file(GLOB scripts CONFIGURE_DEPENDS end_to_end/test_*.py)
foreach(script ${scripts})
    get_filename_component(module ${script} NAME_WE)
    string(REPLACE "test_" "" name ${module})
    add_test(NAME ${name} COMMAND Python3::Interpreter -B -m unittest -v ${module}
        WORKING_DIRECTORY ${CMAKE_CURRENT_SOURCE_DIR}/end_to_end)
    set_tests_properties(${name} PROPERTIES ENVIRONMENT BUILD=${PROJECT_BINARY_DIR} TIMEOUT 1500)
endforeach()
# These compile for minutes, so they start first.
set_tests_properties(handout bundles fill_window shader_window shaders variants PROPERTIES COST 100)

# Rasterizer as a student has it once the work is done.
set(solved assignment1 ${PROJECT_SOURCE_DIR}/assignment1/instructor/solution.cpp _solved assignment1_solution)
rasterlab_student_program(self_check_solved self_check ${solved})
rasterlab_student_program(Rasterizer_solved rasterizer ${solved} assignment1_viewer)
