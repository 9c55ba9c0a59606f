rasterlab_assignment()

# A second rasterlab, which knows the toy besides the real assignments.
rasterlab_program(toy_rasterlab ${assignments} tests/toy)

add_test(NAME toy COMMAND Python3::Interpreter -B -m unittest -v test_toy WORKING_DIRECTORY ${CMAKE_CURRENT_SOURCE_DIR})
set_tests_properties(toy PROPERTIES
    ENVIRONMENT "BUILD=${PROJECT_BINARY_DIR};PYTHONPATH=${PROJECT_SOURCE_DIR}/tests/end_to_end")
