rasterlab_library(rasterlab_support USES fmt::fmt PRIVATE utfcpp)
if(WIN32)
    # <windows.h> would take names such as `near` from the files that follow it.
    set_source_files_properties(system.cpp DIRECTORY . ${PROJECT_SOURCE_DIR} PROPERTIES SKIP_UNITY_BUILD_INCLUSION ON)
endif()
