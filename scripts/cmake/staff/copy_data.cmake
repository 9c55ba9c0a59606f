# cmake -DFROM=source -DTO=folder "-DPARTS=path;..." -P copy_data.cmake
# The grader reads its goldens and templates from this copy, and makes handouts and bundles of it.
foreach(part ${PARTS})
    get_filename_component(parent ${TO}/${part} DIRECTORY)
    if(EXISTS ${FROM}/${part})
        # The files that students edit are left out: a handout takes the starter in their place.
        file(COPY ${FROM}/${part} DESTINATION ${parent} REGEX "/assignment[0-9]/(transforms|triangles)[.]cpp$" EXCLUDE)
    endif()
    file(GLOB_RECURSE copies RELATIVE ${TO} ${TO}/${part}/*)
    foreach(copy ${copies})
        if(NOT EXISTS ${FROM}/${copy})
            file(REMOVE ${TO}/${copy})
        endif()
    endforeach()
endforeach()
