rasterlab_library(rasterlab_student USES rasterlab_judging Threads::Threads PRIVATE getopt)
