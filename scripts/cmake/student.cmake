# rasterlab_student_program(NAME MAIN ID ANSWER SUFFIX LIBRARY...) makes one of common/programs/,
# and tells it of the build that it is part of. See common/student/project.hpp.
function(rasterlab_student_program name main id answer suffix)
    add_executable(${name} ${RASTERLAB_ROOT}/common/programs/${main}.cpp)
    target_link_libraries(${name} PRIVATE ${ARGN} ${id}_check)
    # At fixed addresses, so that those of a crash lead to its line.
    set(addr2line "")
    if(CMAKE_ADDR2LINE AND (CMAKE_SYSTEM_NAME STREQUAL "Linux" OR MINGW))
        set(addr2line ${CMAKE_ADDR2LINE})
        target_link_options(${name} PRIVATE $<IF:$<BOOL:${MINGW}>,LINKER:--disable-dynamicbase,-no-pie>)
    endif()
    # What they build at each save. The framework is built by then, and make need not look at it again.
    get_filename_component(stem ${answer} NAME_WE)
    set(targets Rasterizer${suffix})
    if(CMAKE_GENERATOR MATCHES "Makefiles")
        set(targets "${stem}/fast self_check${suffix}/fast Rasterizer${suffix}/fast")
    endif()
    target_compile_definitions(${name} PRIVATE RASTERLAB_TARGETS="${targets}" ASSIGNMENT=${id}
        RASTERLAB_PROGRAMS=u8"$<TARGET_FILE_DIR:${name}>" RASTERLAB_ANSWER=u8"${answer}"
        RASTERLAB_WEIGHTS=u8"${RASTERLAB_ROOT}/${id}/check/weights.toml" RASTERLAB_SUFFIX="${suffix}"
        RASTERLAB_CONFIGURATION="$<CONFIG>" RASTERLAB_CMAKE=u8"${CMAKE_COMMAND}"
        RASTERLAB_ADDR2LINE=u8"${addr2line}")
endfunction()

# Adds what a student builds for the assignment `id`: Rasterizer, and the targets check, watch and
# submit. `n` ends each of those names.
function(rasterlab_student id answer bonus n)
    set(home ${CMAKE_CURRENT_SOURCE_DIR})
    if(RASTERLAB_HANDOUT)
        set(home ${PROJECT_SOURCE_DIR})
        rasterlab_join(${id}_viewer ${id}_check)
    endif()
    get_filename_component(stem ${answer} NAME_WE)
    set(answer ${home}/${answer})

    # As the grader compiles it: not optimised, with Eigen's assertions on, unset matrices at zero,
    # and a missing return as a crash. It has symbols too, for a debugger.
    add_library(as_graded${n} INTERFACE)
    target_link_libraries(as_graded${n} INTERFACE Eigen3::Eigen)
    target_include_directories(as_graded${n} INTERFACE ${home} ${RASTERLAB_ROOT})
    target_compile_definitions(as_graded${n} INTERFACE EIGEN_INITIALIZE_MATRICES_BY_ZERO)
    target_precompile_headers(as_graded${n} INTERFACE ${RASTERLAB_ROOT}/common/student/prelude.hpp)
    if(MSVC)
        target_compile_options(as_graded${n} INTERFACE /Od /Z7 /UNDEBUG)
        file(GLOB printer ${RASTERLAB_ROOT}/*/debug/matrices.natvis)
        target_link_options(as_graded${n} INTERFACE /DEBUG /NATVIS:${printer})
    else()
        target_compile_options(as_graded${n} INTERFACE -O0 -g -UNDEBUG -Wno-unused-parameter -Wno-error
            -fsanitize=return -fsanitize-undefined-trap-on-error
            $<$<CXX_COMPILER_ID:GNU>:-fdiagnostics-column-unit=byte>)
    endif()

    # A library, so that the linker takes left_out.cpp only if the student has deleted the bonus.
    file(GLOB linked_sources linked/*.cpp)
    add_library(linked${n} STATIC ${linked_sources})
    set_source_files_properties(linked/left_out.cpp PROPERTIES COMPILE_DEFINITIONS BONUS_FUNCTION=${bonus})
    target_link_libraries(linked${n} PRIVATE as_graded${n})

    add_library(${stem} OBJECT ${answer})
    target_link_libraries(${stem} PRIVATE as_graded${n})
    # common/student/building.cpp writes this to have the file compiled again.
    set(stamp ${PROJECT_BINARY_DIR}/last-build${n}.txt)
    if(NOT EXISTS ${stamp})
        file(TOUCH ${stamp})
    endif()
    set_source_files_properties(${answer} PROPERTIES OBJECT_DEPENDS "${stamp};${home}/${stem}.hpp")
    if(NOT MSVC AND NOT CMAKE_DISABLE_PRECOMPILE_HEADERS)
        # Eigen is then parsed once. Those few lines need no symbols.
        set_target_properties(${stem} PROPERTIES PRECOMPILE_HEADERS_REUSE_FROM linked${n})
        add_dependencies(${stem} linked${n})
        set_source_files_properties(${linked_sources} PROPERTIES COMPILE_OPTIONS -g0)
    endif()

    rasterlab_student_program(self_check${n} self_check ${id} ${answer} "${n}" ${stem} linked${n})
    if(TARGET GTest::gtest)
        rasterlab_student_program(item_tests${n} item_tests ${id} ${answer} "${n}" GTest::gtest)
        set_target_properties(item_tests${n} PROPERTIES EXCLUDE_FROM_ALL ON)
        add_dependencies(item_tests${n} self_check${n})
    endif()
    if(NOT RASTERLAB_WINDOW)
        return()
    endif()
    rasterlab_student_program(Rasterizer${n} rasterizer ${id} ${answer} "${n}" ${stem} linked${n} ${id}_viewer)
    rasterlab_student_program(watcher${n} watcher ${id} ${answer} "${n}" ${id}_viewer)
    rasterlab_student_program(guide${n} guide ${id} ${answer} "${n}")
    set_target_properties(watcher${n} guide${n} PROPERTIES EXCLUDE_FROM_ALL ON)
    # Its window shows the score.
    add_dependencies(Rasterizer${n} self_check${n})

    # These programs build the student's file themselves, so that they can explain its errors.
    add_dependencies(guide${n} linked${n} ${id}_viewer)
    add_dependencies(watcher${n} linked${n})
    set(run WORKING_DIRECTORY ${PROJECT_SOURCE_DIR} USES_TERMINAL VERBATIM)
    add_custom_target(check${n} COMMAND guide${n} ${run})
    add_custom_target(submit${n} COMMAND guide${n} --submit ${run})
    add_custom_target(watch${n} COMMAND watcher${n} ${run})
endfunction()
