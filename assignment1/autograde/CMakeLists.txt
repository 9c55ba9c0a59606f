rasterlab_library(assignment1_autograde
    candidates.cpp code_notes.cpp definition.cpp examine.cpp finding_words.cpp functions.cpp goldens.cpp program.cpp
    selection.cpp)
target_link_libraries(assignment1_autograde PUBLIC assignment1_judge rasterlab_report)
