include(CMakePackageConfigHelpers)

# The libraries, for find_package(rasterlab).
install(TARGETS rasterlab_math rasterlab_render EXPORT rasterlab ARCHIVE DESTINATION lib)
install(DIRECTORY common/math common/render DESTINATION include/rasterlab/common FILES_MATCHING PATTERN "*.hpp"
    PATTERN withheld EXCLUDE)
install(EXPORT rasterlab NAMESPACE rasterlab:: FILE rasterlab-targets.cmake DESTINATION lib/cmake/rasterlab)
write_basic_package_version_file(${PROJECT_BINARY_DIR}/rasterlab-config-version.cmake
    COMPATIBILITY SameMajorVersion)
install(FILES scripts/cmake/staff/rasterlab-config.cmake ${PROJECT_BINARY_DIR}/rasterlab-config-version.cmake
    DESTINATION lib/cmake/rasterlab)

# The programs find their helpers and data from where they stand, so these folders are fixed.
if(RASTERLAB_GRADER)
    install(TARGETS rasterlab_grader DESTINATION bin)
    install(TARGETS rasterlab-unpack DESTINATION libexec/rasterlab)
    install(FILES $<TARGET_FILE:rasterlab_math> DESTINATION libexec/rasterlab)
    install(DIRECTORY ${PROJECT_BINARY_DIR}/share/rasterlab DESTINATION share REGEX "/share/rasterlab/tests$" EXCLUDE)
    set_target_properties(rasterlab_grader rasterlab-unpack PROPERTIES INSTALL_RPATH_USE_LINK_PATH ON)
endif()
foreach(assignment ${assignments})
    foreach(helper ${assignment}_preview ${assignment}_causes)
        if(TARGET ${helper})
            install(TARGETS ${helper} DESTINATION libexec/rasterlab)
            set_target_properties(${helper} PROPERTIES INSTALL_RPATH_USE_LINK_PATH ON)
        endif()
    endforeach()
endforeach()

set(CPACK_PACKAGE_CONTACT "The rasterlab authors")
set(CPACK_PACKAGE_DESCRIPTION_SUMMARY "Autograder and preview for GAMES101-style assignments")
set(CPACK_STRIP_FILES ON)
set(CPACK_DEBIAN_FILE_NAME DEB-DEFAULT)
set(CPACK_DEBIAN_PACKAGE_SECTION education)
set(CPACK_DEBIAN_PACKAGE_SHLIBDEPS ON)
# Grading compiles submissions, so these are needed at run time.
set(CPACK_DEBIAN_PACKAGE_DEPENDS "g++, binutils, libeigen3-dev, libopencv-calib3d-dev, libopencv-highgui-dev")
set(CPACK_DEBIAN_PACKAGE_RECOMMENDS "clang")
include(CPack)
