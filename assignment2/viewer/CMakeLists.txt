rasterlab_library(assignment2_viewer controls.cpp frame.cpp options.cpp subject.cpp viewer.cpp)
target_link_libraries(assignment2_viewer PUBLIC assignment2_judge rasterlab_window)
