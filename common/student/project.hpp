#pragma once

#include <string>

/// What a student's `main` hands to the framework. It includes little, so that it compiles quickly.
namespace rasterlab {

/// Calls a function that this program was linked with. False if it is left out.
using LinkedCall = bool (*)(const std::string& function, const float* in, float* out);

struct SelfCheck;

/// A student's build, as scripts/cmake/student.cmake makes it.
struct Project {
    /// The folder of its programs, within the build folder.
    std::string programs;
    std::string answer;
    std::string weights;
    /// Ends the names of its targets, where several assignments share a build.
    std::string suffix;
    /// "Release", for instance. It may be empty.
    std::string configuration;
    std::string cmake;
    /// Turns an address into a line of source. Empty where there is no such program.
    std::string addr2line;
    SelfCheck (*self_check)();
};

}  // namespace rasterlab
