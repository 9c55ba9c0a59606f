rasterlab_library(assignment1_slips OPTIMISED
    angle_edits.cpp goals.cpp messages.cpp projection_edits.cpp propose.cpp rotation_edits.cpp)
target_link_libraries(assignment1_slips PUBLIC assignment1_judge rasterlab_repair)

add_executable(assignment1_causes main.cpp)
target_link_libraries(assignment1_causes PRIVATE assignment1_slips rasterlab_causes)
