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
