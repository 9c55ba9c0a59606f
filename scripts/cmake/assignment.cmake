# rasterlab_assignment([ANSWER FILE] [BONUS FUNCTION]) is the whole of an assignment's CMakeLists.txt.
# It builds whichever of the usual folders the assignment has; docs/new-assignment.md lists them.
# ANSWER is the file that students edit, and BONUS the function that they may delete from it.
function(rasterlab_assignment)
    cmake_parse_arguments(ARG "" "ANSWER;BONUS" "" ${ARGN})
    get_filename_component(id ${CMAKE_CURRENT_SOURCE_DIR} NAME)
    # Where assignments share a build, the names of their targets end in their number, but for 1.
    string(REGEX MATCH "[02-9]$" n ${id})
    if(RASTERLAB_HANDOUT)
        set(n "")
    endif()

    rasterlab_folders(judge)
    if(RASTERLAB_VIEWER AND ARG_ANSWER)
        rasterlab_folders(check)
        if(RASTERLAB_WINDOW)
            rasterlab_folders(viewer)
        endif()
        rasterlab_student(${id} ${ARG_ANSWER} "${ARG_BONUS}" "${n}")
    endif()
    if(RASTERLAB_GRADER)
        rasterlab_folders(autograde causes)
    endif()
    if(NOT RASTERLAB_GRADER OR NOT TARGET ${id}_viewer)
        return()
    endif()

    if(RASTERLAB_TESTS)
        rasterlab_folders(page)
    endif()
    add_executable(${id}_preview preview.cpp)
    target_link_libraries(${id}_preview PRIVATE ${id}_autograde ${id}_viewer rasterlab_preview)

    add_library(${id}_solution STATIC EXCLUDE_FROM_ALL instructor/solution.cpp linked/calls.cpp)
    target_include_directories(${id}_solution PUBLIC .)
    target_link_libraries(${id}_solution PUBLIC ${id}_judge rasterlab_student)
    add_executable(make_goldens${n} EXCLUDE_FROM_ALL instructor/make_goldens.cpp)
    target_link_libraries(make_goldens${n} PRIVATE ${id}_solution ${id}_autograde)
    add_custom_target(goldens${n}
        COMMAND make_goldens${n} ${CMAKE_CURRENT_SOURCE_DIR}/autograde/golden
        # So that the programs in this build folder see the new goldens too.
        COMMAND make_goldens${n} ${PROJECT_BINARY_DIR}/share/rasterlab/${id}/autograde/golden VERBATIM)
    rasterlab_folders(instructor)
endfunction()

# rasterlab_lesson(SUBMISSION FLAG...), in an assignment's instructor/, adds the target `lesson`. That
# runs make_pictures.cpp, and photographs the window on the submission, in each language.
function(rasterlab_lesson)
    set(pictures ${PROJECT_SOURCE_DIR}/${id}/lesson/pictures)
    add_executable(make_pictures${n} EXCLUDE_FROM_ALL make_pictures.cpp)
    target_link_libraries(make_pictures${n} PRIVATE ${id}_solution rasterlab_viewer)
    add_custom_target(lesson${n}
        COMMAND make_pictures${n} ${pictures}
        COMMAND ${id}_preview ${ARGN} --lang en ${pictures}/window.png
        COMMAND ${id}_preview ${ARGN} --lang zh ${pictures}/window.zh.png
        WORKING_DIRECTORY ${CMAKE_CURRENT_SOURCE_DIR} VERBATIM)
endfunction()
