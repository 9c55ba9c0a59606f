# Adds those of the folders that are here. A handout or a hosted grader has only some.
function(rasterlab_folders)
    foreach(folder ${ARGN})
        if(EXISTS ${CMAKE_CURRENT_SOURCE_DIR}/${folder}/CMakeLists.txt)
            add_subdirectory(${folder})
        endif()
    endforeach()
endfunction()

# These steps of GCC's take up to a tenth of its time, and gain nothing in lightly optimised code.
set(RASTERLAB_QUICKER
    "$<$<CXX_COMPILER_ID:GNU>:-fstack-reuse=none;-fno-lifetime-dse;-fno-guess-branch-probability;-fno-ipa-pure-const>")

# A handout joins its folders into two libraries, each compiled as one file. That makes a student's
# first build several times quicker, and keeps OpenCV out of the self-check.
if(RASTERLAB_HANDOUT)
    set(libraries framework_check)
    if(RASTERLAB_WINDOW)
        list(APPEND libraries framework_viewer)
    endif()
    foreach(library ${libraries})
        add_library(${library} STATIC)
        set_target_properties(${library} PROPERTIES UNITY_BUILD ON UNITY_BUILD_BATCH_SIZE 0)
        target_include_directories(${library} PUBLIC ${RASTERLAB_ROOT})
        # The project's own build has made these checks, of Eigen's sizes and fmt's patterns.
        target_compile_definitions(${library} PRIVATE NDEBUG EIGEN_NO_STATIC_ASSERT FMT_CONSTEVAL=)
        target_compile_options(${library} PRIVATE $<$<NOT:$<BOOL:${MSVC}>>:-Og -g0 -w>)
        # Even under -w, GCC does the work for each warning that is switched on.
        target_compile_options(${library} PRIVATE "${RASTERLAB_QUICKER}"
            "$<$<CXX_COMPILER_ID:GNU>:-Wno-all;-Wno-extra;-ftrack-macro-expansion=0>")
    endforeach()
    if(RASTERLAB_WINDOW)
        target_link_libraries(framework_viewer PUBLIC framework_check)
    endif()
    # The build prints no lines of its own, so this is all that it says before the first verdict.
    add_custom_command(OUTPUT first_build.stamp COMMENT "" VERBATIM
        COMMAND ${CMAKE_COMMAND} -E echo "Building the framework. Only this first build takes a while."
        COMMAND ${CMAKE_COMMAND} -E echo "正在编译框架。只有第一次编译需要等一会儿。"
        COMMAND ${CMAKE_COMMAND} -E touch first_build.stamp)
    target_sources(framework_check PRIVATE ${PROJECT_BINARY_DIR}/first_build.stamp)
endif()

# Adds these folders' sources to those libraries. So a folder that nothing uses is not compiled.
function(rasterlab_join)
    foreach(name ${ARGN})
        get_property(joining GLOBAL PROPERTY joining_${name})
        if(joining)
            target_sources(${joining})
        endif()
    endforeach()
endfunction()

# rasterlab_library(NAME [BUSY | OPTIMISED] [WITH SUBFOLDER...] [USES LIBRARY...] [PRIVATE LIBRARY...])
#
# Makes a static library of this folder's .cpp files and those of the subfolders, but for any whose
# name ends in main.cpp. Headers are included by their paths from the root.
# - Its files are compiled together, so that Eigen and the like are parsed once. Setting
#   CMAKE_UNITY_BUILD to OFF stops that.
# - It is optimised only lightly, for it mostly waits for compilers and files. A BUSY one, such as a
#   search, gets -O1, and an OPTIMISED one gets all that the build type asks for.
function(rasterlab_library name)
    cmake_parse_arguments(ARG "BUSY;OPTIMISED" "" "WITH;USES;PRIVATE" ${ARGN})
    list(TRANSFORM ARG_WITH APPEND /*.cpp)
    file(GLOB sources ${RASTERLAB_RESCAN} *.cpp ${ARG_WITH})
    list(FILTER sources EXCLUDE REGEX "main[.]cpp$")

    if(RASTERLAB_HANDOUT)
        set(joined framework_check)
        if("rasterlab_viewer" IN_LIST ARGV)
            set(joined framework_viewer)
        endif()
        set_property(GLOBAL PROPERTY joining_${name} ${joined} PRIVATE ${sources})
        rasterlab_join(${ARG_USES})
        list(FILTER ARG_USES EXCLUDE REGEX "^(rasterlab|assignment[0-9])_")
        target_link_libraries(${joined} PUBLIC ${ARG_USES} PRIVATE ${ARG_PRIVATE})
        add_library(${name} ALIAS ${joined})
        return()
    endif()

    add_library(${name} STATIC ${sources})
    target_link_libraries(${name} PUBLIC ${ARG_USES} PRIVATE ${ARG_PRIVATE})
    if(NOT DEFINED CMAKE_UNITY_BUILD)
        set_target_properties(${name} PROPERTIES UNITY_BUILD ON UNITY_BUILD_BATCH_SIZE 0
            UNITY_BUILD_CODE_BEFORE_INCLUDE "// NOLINTNEXTLINE(bugprone-suspicious-include)")
    endif()
    if(NOT ARG_OPTIMISED AND NOT MSVC)
        target_compile_options(${name} PRIVATE $<$<CONFIG:Release>:$<IF:$<BOOL:${ARG_BUSY}>,-O1,-Og>> "${RASTERLAB_QUICKER}")
    endif()
    target_compile_features(${name} PUBLIC cxx_std_20)
    target_include_directories(${name} PUBLIC
        $<BUILD_INTERFACE:${RASTERLAB_ROOT}> $<INSTALL_INTERFACE:include/rasterlab>)
endfunction()
