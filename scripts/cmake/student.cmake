# rasterlab_student(ASSIGNMENT ANSWER BONUS CHECK VIEWER [SUFFIX]) adds what a student builds, from the
# assignment's folder, their file, the name of its optional function and two of the framework's
# libraries: Rasterizer, and the targets check, watch and submit. SUFFIX ends each of those names.
function(rasterlab_student assignment answer bonus check viewer)
    set(n ${ARGN})
    get_filename_component(root ${CMAKE_CURRENT_FUNCTION_LIST_DIR}/../.. ABSOLUTE)
    set(here ${root}/${assignment})
    set(home ${CMAKE_CURRENT_SOURCE_DIR})
    get_filename_component(stem ${answer} NAME_WE)
    set(answer ${home}/${answer})
    set(archive ${PROJECT_BINARY_DIR}/submission${n}.zip)

    # As the grader compiles it: not optimised, with Eigen's assertions on, unset matrices at zero,
    # and a missing return as a crash. It has symbols too, for a debugger.
    add_library(as_graded${n} INTERFACE)
    target_link_libraries(as_graded${n} INTERFACE Eigen3::Eigen)
    target_include_directories(as_graded${n} INTERFACE ${home} ${root})
    target_compile_definitions(as_graded${n} INTERFACE EIGEN_INITIALIZE_MATRICES_BY_ZERO)
    if(MSVC)
        target_compile_options(as_graded${n} INTERFACE /Od /Z7 /UNDEBUG)
        target_link_options(as_graded${n} INTERFACE /DEBUG /NATVIS:${root}/assignment1/debug/matrices.natvis)
    else()
        target_compile_options(as_graded${n} INTERFACE -O0 -g -UNDEBUG -Wno-unused-parameter -Wno-error
            -fsanitize=return -fsanitize-undefined-trap-on-error)
    endif()
    add_library(${stem} OBJECT ${answer})
    target_link_libraries(${stem} PUBLIC as_graded${n})
    target_precompile_headers(${stem} PRIVATE <Eigen/Dense>)
    # Before it compiles, so that a failed `submit` leaves no older answer to hand in by mistake.
    add_custom_command(OUTPUT answer.stamp DEPENDS ${answer} COMMENT ""
        COMMAND ${CMAKE_COMMAND} -E rm -f ${archive}
        COMMAND ${CMAKE_COMMAND} -E touch answer.stamp VERBATIM)
    add_custom_target(outdate_submission${n} DEPENDS answer.stamp)
    add_dependencies(${stem} outdate_submission${n})

    add_library(left_out${n} STATIC ${here}/left_out.cpp)
    target_compile_definitions(left_out${n} PRIVATE BONUS_FUNCTION=${bonus})
    target_link_libraries(left_out${n} PRIVATE as_graded${n})
    add_executable(Rasterizer${n} ${here}/main.cpp)
    target_link_libraries(Rasterizer${n} PRIVATE ${stem} left_out${n} ${viewer} ${check})
    add_executable(self_check${n} EXCLUDE_FROM_ALL ${here}/self_check.cpp)
    target_link_libraries(self_check${n} PRIVATE ${stem} left_out${n} ${check} GTest::gtest)
    foreach(target left_out${n} Rasterizer${n} self_check${n})
        # These few lines each would otherwise parse Eigen again. They need no symbols.
        if(NOT MSVC AND NOT CMAKE_DISABLE_PRECOMPILE_HEADERS)
            target_precompile_headers(${target} REUSE_FROM ${stem})
            get_target_property(source ${target} SOURCES)
            set_source_files_properties(${source} PROPERTIES COMPILE_OPTIONS -g0)
        endif()
    endforeach()
    add_executable(watcher${n} EXCLUDE_FROM_ALL ${here}/watcher.cpp)
    target_link_libraries(watcher${n} PRIVATE ${viewer} ${check})
    foreach(program self_check${n} watcher${n})
        target_compile_definitions(${program} PRIVATE RASTERLAB_PROGRAMS="$<TARGET_FILE_DIR:self_check${n}>"
            RASTERLAB_ANSWER="${answer}" RASTERLAB_SUFFIX="${n}"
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
