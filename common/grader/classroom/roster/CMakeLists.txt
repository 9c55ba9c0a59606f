rasterlab_library(rasterlab_roster USES rasterlab_scoring PRIVATE ${CSV_LIBRARY})
