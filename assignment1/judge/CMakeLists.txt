rasterlab_library(assignment1_judge OPTIMISED
    assess.cpp calls.cpp clip_space.cpp judge.cpp judge_depth.cpp judge_projection.cpp judge_rotation.cpp
    likeness.cpp messages.cpp squash_view.cpp)
target_link_libraries(assignment1_judge PUBLIC assignment1_scene rasterlab_image)
