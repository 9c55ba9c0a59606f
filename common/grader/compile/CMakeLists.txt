rasterlab_library(rasterlab_compile USES rasterlab_intake)

# Submissions are compiled against the Eigen and OpenCV that this build found.
get_target_property(eigen_includes Eigen3::Eigen INTERFACE_INCLUDE_DIRECTORIES)
# The modules whose mathematics a submission may call, such as cv::Rodrigues.
foreach(module opencv_core opencv_imgproc opencv_calib3d)
    if(TARGET ${module})
        get_target_property(module_file ${module} LOCATION)
        list(APPEND opencv_files ${module_file})
    endif()
endforeach()
list(JOIN opencv_files ":" opencv_files)
string(JOIN ":" library_includes ${eigen_includes} ${OpenCV_INCLUDE_DIRS})
target_compile_definitions(rasterlab_compile PRIVATE
    RASTERLAB_LIBRARY_INCLUDES="${library_includes}" RASTERLAB_OPENCV_LIBRARIES="${opencv_files}")

# Submissions may call the handout's mathematics, so the linker is given a copy of it.
add_custom_target(rasterlab_math_copy
    COMMAND ${CMAKE_COMMAND} -E make_directory ${PROJECT_BINARY_DIR}/libexec/rasterlab
    COMMAND ${CMAKE_COMMAND} -E copy_if_different $<TARGET_FILE:rasterlab_math>
            ${PROJECT_BINARY_DIR}/libexec/rasterlab VERBATIM)
add_dependencies(rasterlab_compile rasterlab_math_copy)
