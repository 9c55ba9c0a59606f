rasterlab_library(rasterlab_classroom
    cache.cpp download.cpp grade_class.cpp gradebook.cpp inputs.cpp layouts.cpp matching.cpp names.cpp
    outcome.cpp output_folder.cpp overrides.cpp parallel.cpp receipts.cpp record.cpp roster.cpp
    settings.cpp summary.cpp table.cpp upload.cpp worksheet.cpp)
target_link_libraries(rasterlab_classroom PUBLIC rasterlab_causes rasterlab_report PRIVATE yaml-cpp::yaml-cpp ${CSV_LIBRARY})
