# A folder uses only those that come before it here.
rasterlab_folders(math render)
if(RASTERLAB_VIEWER OR RASTERLAB_GRADER)
    rasterlab_folders(support judging)
endif()
if(RASTERLAB_VIEWER)
    rasterlab_folders(student)
endif()
if(RASTERLAB_VIEWER AND RASTERLAB_WINDOW)
    # Each assignment then builds what is in programs/.
    rasterlab_folders(viewer programs)
endif()
if(RASTERLAB_GRADER)
    rasterlab_folders(grader)
endif()

# These two need only Eigen, and are what find_package and FetchContent provide.
if(NOT RASTERLAB_HANDOUT)
    foreach(part math render)
        add_library(rasterlab::${part} ALIAS rasterlab_${part})
        set_target_properties(rasterlab_${part} PROPERTIES EXPORT_NAME ${part} POSITION_INDEPENDENT_CODE ON)
    endforeach()
    target_include_directories(rasterlab_render PUBLIC
        $<BUILD_INTERFACE:${CMAKE_CURRENT_SOURCE_DIR}/render/course>
        $<INSTALL_INTERFACE:include/rasterlab/common/render/course>)
endif()
