rasterlab_library(assignment1_scene scene.cpp)
target_link_libraries(assignment1_scene PUBLIC rasterlab_render)
add_subdirectory(judge)

if(RASTERLAB_VIEWER)
    add_subdirectory(viewer)
    add_subdirectory(check)
    rasterlab_student(assignment1 transforms.cpp get_rotation assignment1_check assignment1_viewer)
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
