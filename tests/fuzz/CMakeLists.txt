add_library(fuzzed_readers STATIC readers.cpp)
target_link_libraries(fuzzed_readers PUBLIC assignment1_autograde assignment1_page assignment2_autograde assignment2_slips
    assignment3_autograde assignment3_slips rasterlab_classroom)
target_compile_options(fuzzed_readers PRIVATE -O0)
target_link_libraries(unit_tests PRIVATE fuzzed_readers)

# scripts/fuzz.sh builds and runs it.
if(CMAKE_CXX_COMPILER_ID STREQUAL "Clang")
    add_executable(fuzzer EXCLUDE_FROM_ALL fuzzer.cpp)
    target_link_libraries(fuzzer PRIVATE fuzzed_readers)
    target_link_options(fuzzer PRIVATE -fsanitize=fuzzer)
    add_dependencies(fuzzer common_data assignment1_data assignment2_data assignment3_data)
endif()
