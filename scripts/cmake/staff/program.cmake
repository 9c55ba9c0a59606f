# The build folder is laid out like an installation, so the programs find their data in one way.
function(rasterlab_data target)
    add_custom_target(${target}
        COMMAND ${CMAKE_COMMAND} -DFROM=${PROJECT_SOURCE_DIR} -DTO=${PROJECT_BINARY_DIR}/share/rasterlab
                "-DPARTS=${ARGN}" -P ${PROJECT_SOURCE_DIR}/scripts/cmake/staff/copy_data.cmake VERBATIM)
endfunction()

rasterlab_data(common_data
    common docs scripts CMakeLists.txt CMakePresets.json environment.yml vcpkg.json LICENSE README.md)

# rasterlab_program(NAME FOLDER...) makes the command line for the assignments in those folders, given
# from the project's root. A folder called X has the library X_autograde, whose definition.hpp declares
# rasterlab::X::definition(), and may have the programs X_preview and X_causes.
# The target NAME builds it all, and NAME_grader all but the previews, which grading does not need.
function(rasterlab_program name)
    set(grader ${name}_grader)
    add_executable(${grader} ${CMAKE_CURRENT_BINARY_DIR}/${name}_main.cpp)
    set_target_properties(${grader} PROPERTIES OUTPUT_NAME ${name})
    target_link_libraries(${grader} PRIVATE rasterlab_cli)
    add_custom_target(${name} DEPENDS ${grader})
    foreach(folder ${ARGN})
        get_filename_component(id ${folder} NAME)
        string(APPEND includes "#include \"${folder}/autograde/definition.hpp\"\n")
        string(APPEND definitions "rasterlab::${id}::definition(), ")
        if(NOT TARGET ${id}_data)
            rasterlab_data(${id}_data ${folder})
        endif()
        target_link_libraries(${grader} PRIVATE ${id}_autograde)
        add_dependencies(${grader} common_data ${id}_data rasterlab-unpack)
        foreach(helper ${id}_preview ${id}_causes)
            if(TARGET ${helper})
                set_target_properties(${helper} PROPERTIES
                    RUNTIME_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR}/libexec/rasterlab)
                add_dependencies(${name} ${helper})
            endif()
        endforeach()
        if(TARGET ${id}_causes)
            add_dependencies(${grader} ${id}_causes)
        endif()
    endforeach()
    file(CONFIGURE OUTPUT ${name}_main.cpp CONTENT [[
#include "common/grader/cli/command_line.hpp"
@includes@
int main(int argc, char** argv) {
    return rasterlab::run_command_line(argc, argv, {@definitions@});
}
]])
endfunction()
