rasterlab_library(rasterlab_scoring USES rasterlab_pipeline PRIVATE ICU::i18n ICU::uc yaml-cpp::yaml-cpp)
