rasterlab_library(rasterlab_math OPTIMISED camera.cpp orthographic.cpp transform.cpp view_volume.cpp)
target_link_libraries(rasterlab_math PUBLIC Eigen3::Eigen)
