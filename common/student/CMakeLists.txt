rasterlab_library(rasterlab_student USES rasterlab_judging Threads::Threads PRIVATE CLI11::CLI11 GTest::gtest)
