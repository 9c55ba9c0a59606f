rasterlab_library(rasterlab_intake BUSY USES rasterlab_sandbox rasterlab_source)

# Archives are opened by a program of their own, so that it can be confined.
add_executable(rasterlab-unpack unpack_main.cpp)
target_link_libraries(rasterlab-unpack PRIVATE rasterlab_intake LibArchive::LibArchive)
set_target_properties(rasterlab-unpack PROPERTIES
    RUNTIME_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR}/libexec/rasterlab)
