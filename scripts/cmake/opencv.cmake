# Debian and Ubuntu put OpenCV's CMake files in libopencv-dev, which brings in every module. So where
# they are absent, the few modules that we use are looked for one by one.
find_package(OpenCV QUIET COMPONENTS core imgproc imgcodecs highgui)
if(NOT OpenCV_FOUND)
    find_path(OPENCV_HEADERS opencv2/calib3d.hpp PATH_SUFFIXES opencv4 opencv5)
    if(NOT OPENCV_HEADERS)
        message(FATAL_ERROR "Cannot find OpenCV. See docs/setup.md.")
    endif()
    set(OpenCV_INCLUDE_DIRS ${OPENCV_HEADERS})
    foreach(module opencv_core opencv_imgproc opencv_imgcodecs opencv_highgui opencv_calib3d)
        find_library(${module}_FILE ${module} REQUIRED)
        add_library(${module} UNKNOWN IMPORTED)
        set_target_properties(${module} PROPERTIES
            IMPORTED_LOCATION ${${module}_FILE} INTERFACE_INCLUDE_DIRECTORIES ${OPENCV_HEADERS})
    endforeach()
endif()

# If OpenCV's window is a Qt window, input is taken from Qt: see common/viewer/qt/qt_events.hpp.
# OpenCV tells its toolkit only at run time, so a small program asks it.
if(RASTERLAB_VIEWER AND CMAKE_SYSTEM_NAME STREQUAL "Linux" AND NOT CMAKE_CROSSCOMPILING)
    if(NOT DEFINED CACHE{RASTERLAB_OPENCV_QT})
        try_run(status compiles ${PROJECT_BINARY_DIR} ${CMAKE_CURRENT_LIST_DIR}/ask_opencv.cpp
            LINK_LIBRARIES opencv_core RUN_OUTPUT_VARIABLE information)
        string(REGEX MATCH "GUI: +QT([56])" is_qt "${information}")
        set(RASTERLAB_OPENCV_QT "${CMAKE_MATCH_1}" CACHE STRING "The Qt of OpenCV's window: 5, 6 or empty")
    endif()
    if(RASTERLAB_OPENCV_QT)
        find_package(Qt${RASTERLAB_OPENCV_QT} QUIET COMPONENTS Gui)
        if(NOT TARGET Qt${RASTERLAB_OPENCV_QT}::Gui)
            message(STATUS "Without Qt${RASTERLAB_OPENCV_QT}'s headers, the window may miss very quick keys")
        endif()
    endif()
endif()
