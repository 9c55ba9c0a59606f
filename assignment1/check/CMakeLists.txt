rasterlab_library(assignment1_check child_calls.cpp explain.cpp verdict.cpp)
target_include_directories(assignment1_check PUBLIC ..)
target_link_libraries(assignment1_check PUBLIC assignment1_judge rasterlab_report Threads::Threads)
