rasterlab_library(rasterlab_cli command_line.cpp commands.cpp course_folder.cpp)
target_link_libraries(rasterlab_cli PUBLIC rasterlab_classroom rasterlab_hosted PRIVATE CLI11::CLI11)
