#pragma once

#include "common/student/project.hpp"

namespace rasterlab {
class Viewer;
}  // namespace rasterlab

/// The programs in this folder are built once for each assignment, whose namespace CMake names in
/// ASSIGNMENT. Each is linked with what it needs of these.
namespace rasterlab::ASSIGNMENT {

/// In linked/. It is a `LinkedCall`.
bool call_linked(const char* name, const float* in, float* out);

/// In viewer/.
Viewer& viewer();

/// In check/.
SelfCheck self_check();

inline Project project() {
    return {RASTERLAB_PROGRAMS, RASTERLAB_ANSWER,        RASTERLAB_WEIGHTS,
            RASTERLAB_CMAKE,    RASTERLAB_ADDR2LINE,     RASTERLAB_SUFFIX,
            RASTERLAB_TARGETS,  RASTERLAB_CONFIGURATION, self_check};
}

}  // namespace rasterlab::ASSIGNMENT
