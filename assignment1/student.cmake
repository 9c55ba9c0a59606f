# rasterlab_student(ANSWER CHECK VIEWER) adds what a student builds, from their file and two of the
# framework's libraries: Rasterizer, and the targets check, watch and submit.
function(rasterlab_student answer check viewer)
    set(here ${CMAKE_CURRENT_FUNCTION_LIST_DIR})
    get_filename_component(home ${answer} DIRECTORY)

    # As the grader compiles it: not optimised, with Eigen's assertions on, unset matrices at zero,
    # and a missing return as a crash. It has symbols too, for a debugger.
    add_library(as_graded INTERFACE)
    target_link_libraries(as_graded INTERFACE Eigen3::Eigen)
    target_include_directories(as_graded INTERFACE ${home} ${here}/..)
    target_compile_definitions(as_graded INTERFACE EIGEN_INITIALIZE_MATRICES_BY_ZERO)
    if(MSVC)
        target_compile_options(as_graded INTERFACE /Od /Z7 /UNDEBUG)
        target_link_options(as_graded INTERFACE /DEBUG /NATVIS:${here}/debug/matrices.natvis)
    else()
        target_compile_options(as_graded INTERFACE -O0 -g -UNDEBUG -Wno-unused-parameter -Wno-error
            -fsanitize=return -fsanitize-undefined-trap-on-error)
    endif()
    add_library(transforms OBJECT ${answer})
    target_link_libraries(transforms PUBLIC as_graded)
    target_precompile_headers(transforms PRIVATE <Eigen/Dense>)
    # Before it compiles, so that a failed `submit` leaves no older answer to hand in by mistake.
    add_custom_command(OUTPUT answer.stamp DEPENDS ${answer} COMMENT ""
        COMMAND ${CMAKE_COMMAND} -E rm -f ${PROJECT_BINARY_DIR}/submission.zip
        COMMAND ${CMAKE_COMMAND} -E touch answer.stamp VERBATIM)
    add_custom_target(outdate_submission DEPENDS answer.stamp)
    add_dependencies(transforms outdate_submission)

    add_library(left_out STATIC ${here}/left_out.cpp)
    target_compile_definitions(left_out PRIVATE BONUS_FUNCTION=get_rotation)
    target_link_libraries(left_out PRIVATE as_graded)
    add_executable(Rasterizer ${here}/main.cpp)
    target_link_libraries(Rasterizer PRIVATE transforms left_out ${viewer} ${check})
    add_executable(self_check EXCLUDE_FROM_ALL ${here}/self_check.cpp)
    target_link_libraries(self_check PRIVATE transforms left_out ${check} GTest::gtest)
    foreach(target left_out Rasterizer self_check)
        # These few lines each would otherwise parse Eigen again. They need no symbols.
        if(NOT MSVC AND NOT CMAKE_DISABLE_PRECOMPILE_HEADERS)
            target_precompile_headers(${target} REUSE_FROM transforms)
            get_target_property(source ${target} SOURCES)
            set_source_files_properties(${source} PROPERTIES COMPILE_OPTIONS -g0)
        endif()
    endforeach()
    add_executable(watcher EXCLUDE_FROM_ALL ${here}/watcher.cpp)
    target_link_libraries(watcher PRIVATE ${viewer} ${check})
    foreach(program self_check watcher)
        target_compile_definitions(${program} PRIVATE RASTERLAB_PROGRAMS="$<TARGET_FILE_DIR:self_check>"
            RASTERLAB_ANSWER="${answer}" RASTERLAB_BUILD_FLAGS="$<$<BOOL:$<CONFIG>>:--config $<CONFIG>>")
    endforeach()

    add_custom_target(check COMMAND self_check DEPENDS Rasterizer USES_TERMINAL)
    # It runs builds of its own, which cannot share this one's jobs.
    add_custom_target(watch COMMAND ${CMAKE_COMMAND} -E env --unset=MAKEFLAGS $<TARGET_FILE:watcher>
        DEPENDS watcher USES_TERMINAL)
    add_custom_target(submit
        COMMAND self_check --always-succeed
        COMMAND ${CMAKE_COMMAND} -E tar cf ${PROJECT_BINARY_DIR}/submission.zip --format=zip
                transforms.cpp transforms.hpp
        COMMAND ${CMAKE_COMMAND} -E echo "Hand in / 请提交: ${PROJECT_BINARY_DIR}/submission.zip"
        WORKING_DIRECTORY ${home} VERBATIM USES_TERMINAL)
endfunction()
