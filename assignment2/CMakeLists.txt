add_subdirectory(judge)

if(RASTERLAB_VIEWER)
    add_subdirectory(viewer)
    add_subdirectory(check)
    rasterlab_student(assignment2 triangles.cpp rasterize_supersampled assignment2_check assignment2_viewer 2)
endif()

if(RASTERLAB_GRADER)
    add_subdirectory(autograde)
    add_subdirectory(causes)
endif()

if(RASTERLAB_GRADER AND RASTERLAB_VIEWER)
    add_executable(assignment2_preview preview.cpp)
    target_link_libraries(assignment2_preview PRIVATE assignment2_autograde assignment2_viewer)
    add_subdirectory(instructor EXCLUDE_FROM_ALL)
endif()
