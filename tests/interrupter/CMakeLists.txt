add_library(interrupter MODULE interrupter.cpp)
target_link_libraries(interrupter PRIVATE ${CMAKE_DL_LIBS})
set_target_properties(interrupter PROPERTIES LIBRARY_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR}/tests)
