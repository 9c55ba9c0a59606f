#pragma once

#include "common/support/files.hpp"

namespace rasterlab {

/// A student's build, as scripts/cmake/student.cmake makes it.
struct Project {
    /// The folder of its programs, within the build folder.
    fs::path programs;
    fs::path answer;
    fs::path weights;
    /// Ends the names of its targets, where several assignments share a build.
    std::string suffix;
    std::string build_flags;

    /// What starts the self-check from `programs`.
    std::string self_check() const {
        return fs::path("./self_check" + suffix).make_preferred().string();
    }
};

}  // namespace rasterlab

/// In the files that are given these definitions.
#define RASTERLAB_PROJECT                                                          \
    rasterlab::Project {                                                           \
        RASTERLAB_PROGRAMS, RASTERLAB_ANSWER, RASTERLAB_WEIGHTS, RASTERLAB_SUFFIX, \
            RASTERLAB_BUILD_FLAGS                                                  \
    }
