rasterlab_library(assignment2_autograde
    course.cpp definition.cpp examine.cpp finding_words.cpp functions.cpp painter.cpp pictures.cpp program.cpp reroutes.cpp)
target_link_libraries(assignment2_autograde PUBLIC assignment1_autograde assignment2_judge rasterlab_report)
