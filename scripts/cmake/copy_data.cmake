# cmake -DFROM=source -DTO=folder -P copy_data.cmake
# The grader reads its goldens and templates from this copy, and makes handouts and bundles of it.
foreach(part assignment1 common docs scripts CMakeLists.txt CMakePresets.json environment.yml
        vcpkg.json LICENSE README.md)
    if(EXISTS ${FROM}/${part})
        # The one file that students edit is left out: the handout takes the starter in its place.
        file(COPY ${FROM}/${part} DESTINATION ${TO} REGEX "/assignment1/transforms[.]cpp$" EXCLUDE)
    endif()
endforeach()

file(GLOB_RECURSE copies RELATIVE ${TO} ${TO}/*)
foreach(copy ${copies})
    if(NOT EXISTS ${FROM}/${copy})
        file(REMOVE ${TO}/${copy})
    endif()
endforeach()
