rasterlab_library(rasterlab_classroom
    attachments.cpp attempts.cpp cache.cpp changes.cpp chosen.cpp class_page.cpp download.cpp feedback.cpp
    first_release.cpp grade_apart.cpp grade_class.cpp grade_student.cpp gradebook.cpp groups.cpp inputs.cpp
    layouts.cpp lookup.cpp marks.cpp matching.cpp messages.cpp names.cpp outcome.cpp output_folder.cpp overrides.cpp
    progress_bar.cpp readiness.cpp receipts.cpp record.cpp replacement.cpp respelling.cpp retries.cpp roster.cpp
    rulings.cpp settings.cpp summary.cpp table.cpp timing.cpp upload.cpp worksheet.cpp worksheet_row.cpp written.cpp)
target_link_libraries(rasterlab_classroom PUBLIC rasterlab_causes rasterlab_report PRIVATE yaml-cpp::yaml-cpp ${CSV_LIBRARY})
