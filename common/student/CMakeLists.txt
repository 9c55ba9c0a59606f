rasterlab_library(rasterlab_student child_calls.cpp saves.cpp verdict.cpp)
target_link_libraries(rasterlab_student PUBLIC rasterlab_report rasterlab_calls Threads::Threads)
