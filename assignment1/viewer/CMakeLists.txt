rasterlab_library(assignment1_viewer frame.cpp options.cpp session.cpp stage.cpp trace.cpp viewer.cpp)
target_link_libraries(assignment1_viewer
    PUBLIC assignment1_judge rasterlab_window PRIVATE rasterlab_obj CLI11::CLI11)
# Otherwise every relink checks all the libraries that OpenCV loads, which triples its time.
target_link_options(assignment1_viewer INTERFACE $<$<PLATFORM_ID:Linux>:LINKER:--allow-shlib-undefined>)
