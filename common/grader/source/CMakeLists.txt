rasterlab_library(rasterlab_source OPTIMISED USES rasterlab_base)
rasterlab_folders(syntax strict outline)
