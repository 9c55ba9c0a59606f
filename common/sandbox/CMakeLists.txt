rasterlab_library(rasterlab_sandbox
    call_filter.cpp file_rules.cpp hidden_files.cpp launch.cpp sandbox.cpp scratch.cpp stopwatch.cpp time_limit.cpp
    worker.cpp)
target_link_libraries(rasterlab_sandbox PUBLIC rasterlab_text PRIVATE ${SECCOMP_LIBRARY})
