#pragma once

#include <string>

namespace rasterlab {
class Viewer;
}  // namespace rasterlab

/// The programs in this folder are built once for each assignment, whose namespace CMake names in
/// ASSIGNMENT. Each is linked with what it needs of these.
namespace rasterlab::ASSIGNMENT {

/// In linked/. It is a `LinkedCall`.
bool call_linked(const std::string& function, const float* in, float* out);

/// In viewer/.
Viewer& viewer();

}  // namespace rasterlab::ASSIGNMENT
