if(NOT RASTERLAB_VIEWER AND NOT RASTERLAB_GRADER)
    return()
endif()

rasterlab_library(assignment1_grading
    scene.cpp grading/calls.cpp grading/judge.cpp grading/judge_depth.cpp
    grading/judge_projection.cpp grading/judge_rotation.cpp grading/likeness.cpp
    grading/messages.cpp grading/squash_view.cpp)
target_link_libraries(assignment1_grading PUBLIC rasterlab_render rasterlab_text)

if(RASTERLAB_VIEWER)
    # The student's file is compiled as the grader compiles it: not optimised, which is quicker,
    # with Eigen's assertions on, and with unset matrices at zero.
    add_library(transforms OBJECT transforms.cpp)
    target_link_libraries(transforms PUBLIC Eigen3::Eigen)
    target_compile_definitions(transforms PRIVATE EIGEN_INITIALIZE_MATRICES_BY_ZERO)
    target_compile_options(transforms PRIVATE
        "$<IF:$<BOOL:${MSVC}>,/Od;/UNDEBUG,-O0;-UNDEBUG;-Wno-unused-parameter;-Wno-error>")
    target_precompile_headers(transforms PRIVATE <Eigen/Dense>)

    rasterlab_library(assignment1_viewer
        viewer/frame.cpp viewer/options.cpp viewer/session.cpp viewer/stage.cpp viewer/trace.cpp
        viewer/viewer.cpp)
    target_link_libraries(assignment1_viewer
        PUBLIC assignment1_grading rasterlab_preview PRIVATE CLI11::CLI11)

    add_executable(Rasterizer main.cpp grading/linked_calls.cpp)
    target_link_libraries(Rasterizer PRIVATE transforms assignment1_viewer)
    # Otherwise every relink checks all the libraries that OpenCV loads, which triples its time.
    target_link_options(Rasterizer PRIVATE $<$<PLATFORM_ID:Linux>:LINKER:--allow-shlib-undefined>)

    add_executable(self_check EXCLUDE_FROM_ALL self_check.cpp grading/linked_calls.cpp)
    target_link_libraries(self_check PRIVATE
        transforms assignment1_grading GTest::gtest_main Threads::Threads)
    add_custom_target(check COMMAND self_check USES_TERMINAL)

    add_custom_target(submit
        COMMAND ${CMAKE_COMMAND} -E tar cf ${PROJECT_BINARY_DIR}/submission.zip --format=zip
                transforms.cpp transforms.hpp
        COMMAND ${CMAKE_COMMAND} -E echo "Hand in ${PROJECT_BINARY_DIR}/submission.zip"
        WORKING_DIRECTORY ${CMAKE_CURRENT_SOURCE_DIR} VERBATIM)
endif()

if(RASTERLAB_GRADER)
    add_subdirectory(grader)
endif()
