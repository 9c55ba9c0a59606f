rasterlab_library(rasterlab_support USES fmt::fmt PRIVATE utfcpp)
