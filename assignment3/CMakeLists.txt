rasterlab_assignment(ANSWER shading.cpp BONUS getColorBilinear)
