add_subdirectory(judge)

if(RASTERLAB_GRADER)
    add_subdirectory(autograde)
    add_subdirectory(causes)
    add_subdirectory(instructor EXCLUDE_FROM_ALL)
endif()
