# A folder uses only those that come before it here. They are one library, so that the
# headers which they share are compiled once.
rasterlab_library(rasterlab_classroom WITH roster downloads state gradebook marking run
    USES rasterlab_causes rasterlab_reports PRIVATE ${CSV_LIBRARY} yaml-cpp::yaml-cpp)
