rasterlab_library(rasterlab_math OPTIMISED WITH withheld USES Eigen3::Eigen)
