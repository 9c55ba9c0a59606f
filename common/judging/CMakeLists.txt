# Of render/ it needs only canvas.hpp, which has no source.
rasterlab_library(rasterlab_judging USES rasterlab_support rasterlab_math)
rasterlab_folders(matrices pixels)
