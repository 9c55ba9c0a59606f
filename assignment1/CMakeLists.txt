rasterlab_library(assignment1_scene scene.cpp)
target_link_libraries(assignment1_scene PUBLIC rasterlab_render)
add_subdirectory(judge)

if(RASTERLAB_VIEWER)
    add_subdirectory(viewer)

    # The student's file is compiled as the grader compiles it: not optimised, which is quicker,
    # with Eigen's assertions on, and with unset matrices at zero.
    add_library(transforms OBJECT transforms.cpp)
    target_link_libraries(transforms PUBLIC Eigen3::Eigen)
    target_compile_definitions(transforms PRIVATE EIGEN_INITIALIZE_MATRICES_BY_ZERO)
    target_compile_options(transforms PRIVATE
        "$<IF:$<BOOL:${MSVC}>,/Od;/UNDEBUG,-O0;-UNDEBUG;-Wno-unused-parameter;-Wno-error>")
    target_precompile_headers(transforms PRIVATE <Eigen/Dense>)

    add_executable(Rasterizer main.cpp)
    target_link_libraries(Rasterizer PRIVATE transforms assignment1_viewer)

    add_executable(self_check EXCLUDE_FROM_ALL self_check.cpp)
    target_link_libraries(self_check PRIVATE transforms assignment1_judge GTest::gtest_main Threads::Threads)
    add_custom_target(check COMMAND self_check USES_TERMINAL)

    add_custom_target(submit
        COMMAND ${CMAKE_COMMAND} -E tar cf ${PROJECT_BINARY_DIR}/submission.zip --format=zip
                transforms.cpp transforms.hpp
        COMMAND ${CMAKE_COMMAND} -E echo "Hand in ${PROJECT_BINARY_DIR}/submission.zip"
        WORKING_DIRECTORY ${CMAKE_CURRENT_SOURCE_DIR} VERBATIM)
endif()

if(RASTERLAB_GRADER)
    add_subdirectory(autograde)
    add_subdirectory(causes)
endif()

if(RASTERLAB_GRADER AND RASTERLAB_VIEWER)
    add_executable(assignment1_preview preview.cpp)
    target_link_libraries(assignment1_preview PRIVATE assignment1_autograde assignment1_viewer)
    add_subdirectory(instructor EXCLUDE_FROM_ALL)
endif()

if(RASTERLAB_TESTS)
    # Rasterizer as a student has it once the work is done.
    add_executable(solved_rasterizer main.cpp)
    target_link_libraries(solved_rasterizer PRIVATE assignment1_solution assignment1_viewer)
endif()
