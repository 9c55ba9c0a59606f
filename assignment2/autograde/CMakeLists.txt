rasterlab_library(assignment2_autograde
    course.cpp definition.cpp examine.cpp functions.cpp painter.cpp pictures.cpp program.cpp reroutes.cpp)
target_link_libraries(assignment2_autograde PUBLIC assignment2_judge rasterlab_report)
