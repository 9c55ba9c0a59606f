# Everything in common/ that only the grader needs.
set(sources
    classroom/cache classroom/download classroom/grade_class classroom/gradebook classroom/layouts
    classroom/matching classroom/names classroom/output_folder classroom/overrides classroom/parallel
    classroom/receipts classroom/record classroom/roster classroom/settings classroom/summary
    classroom/table classroom/upload classroom/worksheet
    grader/assignment grader/attempt grader/blame grader/build grader/change_watch grader/compiler grader/diagnostics grader/kit
    grader/link grader/result grader/rubric grader/run grader/staging grader/symbols grader/tools
    grader/trimming
    image/png
    intake/assignment_number intake/choose intake/file_kinds intake/listing intake/source
    intake/reach intake/submission intake/tokens
    io/archive_writer io/digest
    report/hosted report/html report/html_report report/json_report report/svg report/text_report
    sandbox/call_filter sandbox/file_rules sandbox/launch sandbox/sandbox sandbox/scratch
    text/moment text/unicode)
list(TRANSFORM sources REPLACE "(.+)" "../\\1.cpp")
rasterlab_library(rasterlab_grader ${sources})
target_include_directories(rasterlab_grader SYSTEM PUBLIC ${MUSTACHE_INCLUDE_DIR} ${UTFCPP_INCLUDE_DIR})
target_link_libraries(rasterlab_grader
    PUBLIC rasterlab_render rasterlab_text nlohmann_json::nlohmann_json Threads::Threads
    PRIVATE LibArchive::LibArchive OpenSSL::Crypto PNG::PNG yaml-cpp::yaml-cpp ${CSV_LIBRARY}
            ${SECCOMP_LIBRARY} ${UTF8PROC_LIBRARY})

# Submissions are compiled against the Eigen and OpenCV that this build found.
get_target_property(eigen_includes Eigen3::Eigen INTERFACE_INCLUDE_DIRECTORIES)
# The modules whose mathematics a submission may call, such as cv::Rodrigues.
foreach(module opencv_core opencv_imgproc opencv_calib3d)
    if(TARGET ${module})
        get_target_property(module_file ${module} LOCATION)
        list(APPEND opencv_files ${module_file})
    endif()
endforeach()
list(JOIN opencv_files ":" opencv_files)
string(JOIN ":" library_includes ${eigen_includes} ${OpenCV_INCLUDE_DIRS})
target_compile_definitions(rasterlab_grader PRIVATE
    RASTERLAB_LIBRARY_INCLUDES="${library_includes}" RASTERLAB_OPENCV_LIBRARIES="${opencv_files}")

# Submissions may call the handout's mathematics, so the linker is given a copy of it.
add_custom_target(rasterlab_math_copy
    COMMAND ${CMAKE_COMMAND} -E make_directory ${PROJECT_BINARY_DIR}/libexec/rasterlab
    COMMAND ${CMAKE_COMMAND} -E copy_if_different $<TARGET_FILE:rasterlab_math>
            ${PROJECT_BINARY_DIR}/libexec/rasterlab VERBATIM)
add_dependencies(rasterlab_grader rasterlab_math_copy)

# Built from its own few files, so that a sanitized build still has one that fits its memory limit.
add_executable(rasterlab-unpack
    ../intake/unpack_main.cpp ../intake/file_kinds.cpp ../text/strings.cpp ../text/unicode.cpp)
target_include_directories(rasterlab-unpack PRIVATE ${PROJECT_SOURCE_DIR})
target_include_directories(rasterlab-unpack SYSTEM PRIVATE ${UTFCPP_INCLUDE_DIR})
target_compile_options(rasterlab-unpack PRIVATE -fno-sanitize=all)
target_link_options(rasterlab-unpack PRIVATE -fno-sanitize=all)
target_link_libraries(rasterlab-unpack PRIVATE LibArchive::LibArchive fmt::fmt ${UTF8PROC_LIBRARY})
set_target_properties(rasterlab-unpack PROPERTIES
    RUNTIME_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR}/libexec/rasterlab)
