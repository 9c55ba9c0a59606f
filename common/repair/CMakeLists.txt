rasterlab_library(rasterlab_repair OPTIMISED
    parse_expressions.cpp parse_names.cpp parse_statements.cpp)
target_link_libraries(rasterlab_repair PUBLIC rasterlab_intake)
