rasterlab_library(rasterlab_assignment callables.cpp contract.cpp evidence.cpp shipping.cpp steps.cpp verdicts.cpp)
target_link_libraries(rasterlab_assignment PUBLIC rasterlab_compile)
