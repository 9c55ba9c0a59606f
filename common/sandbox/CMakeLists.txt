rasterlab_library(rasterlab_sandbox call_filter.cpp file_rules.cpp launch.cpp sandbox.cpp scratch.cpp)
target_link_libraries(rasterlab_sandbox PUBLIC rasterlab_text Threads::Threads PRIVATE ${SECCOMP_LIBRARY})
