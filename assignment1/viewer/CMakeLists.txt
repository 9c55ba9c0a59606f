rasterlab_library(assignment1_viewer
    frame.cpp help.cpp options.cpp session.cpp stage.cpp trace.cpp viewer.cpp withheld.cpp)
target_link_libraries(assignment1_viewer
    PUBLIC assignment1_judge rasterlab_window PRIVATE rasterlab_obj)
