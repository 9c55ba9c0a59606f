rasterlab_library(rasterlab_repair OPTIMISED
    edit.cpp machine.cpp machine_matrices.cpp matrix_slips.cpp messages.cpp parse_expressions.cpp
    parse_names.cpp parse_statements.cpp printing.cpp search.cpp seen.cpp slips.cpp value.cpp)
target_link_libraries(rasterlab_repair PUBLIC rasterlab_intake)
