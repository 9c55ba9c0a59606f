#pragma once

#include <string>

/// What a student's `main` hands to the framework. It includes little, so that it compiles quickly.
namespace rasterlab {

/// A student's build, as scripts/cmake/student.cmake makes it.
struct Project {
    /// The folder of its programs, within the build folder.
    std::string programs;
    std::string answer;
    std::string weights;
    /// Ends the names of its targets, where several assignments share a build.
    std::string suffix;
    std::string build_flags;
};

/// Calls a function that this program was linked with. False if it is left out.
using LinkedCall = bool (*)(const std::string& function, const float* in, float* out);

}  // namespace rasterlab

/// In the files that are given these definitions.
#define RASTERLAB_PROJECT                                                          \
    rasterlab::Project {                                                           \
        RASTERLAB_PROGRAMS, RASTERLAB_ANSWER, RASTERLAB_WEIGHTS, RASTERLAB_SUFFIX, \
            RASTERLAB_BUILD_FLAGS                                                  \
    }
