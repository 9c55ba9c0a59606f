rasterlab_library(assignment2_judge
    assess.cpp coverage.cpp depth.cpp fault.cpp fill.cpp inside.cpp magnifier.cpp messages.cpp pattern.cpp
    picture.cpp placement.cpp probes.cpp scene.cpp supersampling.cpp work.cpp)
target_link_libraries(assignment2_judge PUBLIC assignment1_judge)
