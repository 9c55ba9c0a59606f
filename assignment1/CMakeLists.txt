rasterlab_assignment(ANSWER transforms.cpp BONUS get_rotation)
