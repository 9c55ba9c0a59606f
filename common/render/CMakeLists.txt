rasterlab_library(rasterlab_render OPTIMISED WITH course withheld USES rasterlab_math)
