#pragma once

/// What a student's `main` hands to the framework. It includes nothing, so that it compiles
/// quickly.
namespace rasterlab {

/// Calls a function that this program was linked with. False if it is left out.
using LinkedCall = bool (*)(const char* name, const float* in, float* out);

struct SelfCheck;

/// A student's build, as scripts/cmake/student.cmake makes it.
struct Project {
    /// The folder of its programs, within the build folder.
    const char* programs;
    const char* answer;
    const char* weights;
    /// Ends the names of its targets, where several assignments share a build.
    const char* suffix;
    /// "Release", for instance. It may be empty.
    const char* configuration;
    const char* cmake;
    /// Turns an address into a line of source. Empty where there is no such program.
    const char* addr2line;
    SelfCheck (*self_check)();
};

}  // namespace rasterlab
