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
    set(archive ${PROJECT_BINARY_DIR}/submission${n}.zip)

    # As the grader compiles it: not optimised, with Eigen's assertions on, unset matrices at zero,
    # and a missing return as a crash. It has symbols too, for a debugger.
    add_library(as_graded${n} INTERFACE)
    target_link_libraries(as_graded${n} INTERFACE Eigen3::Eigen)
    target_include_directories(as_graded${n} INTERFACE ${home} ${RASTERLAB_ROOT})
    target_compile_definitions(as_graded${n} INTERFACE EIGEN_INITIALIZE_MATRICES_BY_ZERO)
    if(MSVC)
        target_compile_options(as_graded${n} INTERFACE /Od /Z7 /UNDEBUG)
        file(GLOB printer ${RASTERLAB_ROOT}/*/debug/matrices.natvis)
        target_link_options(as_graded${n} INTERFACE /DEBUG /NATVIS:${printer})
    else()
        target_compile_options(as_graded${n} INTERFACE -O0 -g -UNDEBUG -Wno-unused-parameter -Wno-error
            -fsanitize=return -fsanitize-undefined-trap-on-error)
    endif()
    add_library(${stem} OBJECT ${answer})
    target_link_libraries(${stem} PRIVATE as_graded${n})
    target_precompile_headers(${stem} PRIVATE <Eigen/Dense>)
    # Before it compiles, so that a failed `submit` leaves no older answer to hand in by mistake.
    add_custom_command(OUTPUT answer.stamp DEPENDS ${answer} COMMENT ""
        COMMAND ${CMAKE_COMMAND} -E rm -f ${archive}
        COMMAND ${CMAKE_COMMAND} -E touch answer.stamp VERBATIM)
    add_custom_target(outdate_submission${n} DEPENDS answer.stamp)
    add_dependencies(${stem} outdate_submission${n})

    # A library, so that the linker takes left_out.cpp only if the student has deleted the bonus.
    file(GLOB linked_sources linked/*.cpp)
    add_library(linked${n} STATIC ${linked_sources})
    target_compile_definitions(linked${n} PRIVATE BONUS_FUNCTION=${bonus})
    target_link_libraries(linked${n} PRIVATE as_graded${n})
    if(NOT MSVC AND NOT CMAKE_DISABLE_PRECOMPILE_HEADERS)
        # These few lines would otherwise parse Eigen again. They need no symbols.
        target_precompile_headers(linked${n} REUSE_FROM ${stem})
        set_source_files_properties(${linked_sources} PROPERTIES COMPILE_OPTIONS -g0)
    endif()

    set(mains ${RASTERLAB_ROOT}/common/programs)
    add_executable(Rasterizer${n} ${mains}/rasterizer.cpp)
    add_executable(self_check${n} EXCLUDE_FROM_ALL ${mains}/self_check.cpp)
    add_executable(watcher${n} EXCLUDE_FROM_ALL ${mains}/watcher.cpp)
    target_link_libraries(Rasterizer${n} PRIVATE ${stem} linked${n} ${id}_viewer ${id}_check)
    target_link_libraries(self_check${n} PRIVATE ${stem} linked${n} ${id}_check)
    target_link_libraries(watcher${n} PRIVATE ${id}_viewer)
    foreach(program Rasterizer${n} self_check${n} watcher${n})
        target_compile_definitions(${program} PRIVATE ASSIGNMENT=${id}
            RASTERLAB_PROGRAMS="$<TARGET_FILE_DIR:self_check${n}>" RASTERLAB_ANSWER="${answer}"
            RASTERLAB_WEIGHTS="${CMAKE_CURRENT_SOURCE_DIR}/check/weights.toml" RASTERLAB_SUFFIX="${n}"
            RASTERLAB_BUILD_FLAGS="$<$<BOOL:$<CONFIG>>:--config $<CONFIG>>")
    endforeach()

    add_custom_target(check${n} COMMAND self_check${n} DEPENDS Rasterizer${n} USES_TERMINAL)
    # It runs builds of its own, which cannot share this one's jobs.
    add_custom_target(watch${n} COMMAND ${CMAKE_COMMAND} -E env --unset=MAKEFLAGS $<TARGET_FILE:watcher${n}>
        DEPENDS watcher${n} USES_TERMINAL)
    add_custom_target(submit${n}
        COMMAND self_check${n} --always-succeed
        COMMAND ${CMAKE_COMMAND} -E tar cf ${archive} --format=zip ${stem}.cpp ${stem}.hpp
        COMMAND ${CMAKE_COMMAND} -E echo "Hand in / 请提交: ${archive}"
        WORKING_DIRECTORY ${home} VERBATIM USES_TERMINAL)
endfunction()
