rasterlab_library(rasterlab_source BUSY USES rasterlab_base)
rasterlab_folders(syntax strict outline)
