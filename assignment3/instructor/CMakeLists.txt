rasterlab_lesson(solution.cpp --shader texture --at 160,310)
