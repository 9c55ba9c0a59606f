rasterlab_lesson(solution.cpp --at 501,439)
