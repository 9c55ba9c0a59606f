rasterlab_library(rasterlab_intake OPTIMISED
    assignment_number.cpp change_watch.cpp choose.cpp file_kinds.cpp listing.cpp reach.cpp shape.cpp source.cpp
    submission.cpp tokens.cpp)
target_link_libraries(rasterlab_intake PUBLIC rasterlab_sandbox)

# Archives are opened by a program of their own, so that it can be confined.
add_executable(rasterlab-unpack unpack_main.cpp)
target_link_libraries(rasterlab-unpack PRIVATE rasterlab_intake LibArchive::LibArchive)
set_target_properties(rasterlab-unpack PROPERTIES
    RUNTIME_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR}/libexec/rasterlab)
