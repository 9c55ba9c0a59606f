#pragma once

/// What a student's `main` hands to the framework. It includes nothing, so that it compiles
/// quickly.
namespace rasterlab {

/// Calls a function that this program was linked with. False if it is left out.
using LinkedCall = bool (*)(const char* name, const float* in, float* out);

struct SelfCheck;

/// A student's build, as scripts/cmake/student.cmake makes it. Its paths are marked as UTF-8, which
/// Windows would not assume.
struct Project {
    /// The folder of its programs, within the build folder.
    const char8_t* programs;
    const char8_t* answer;
    const char8_t* weights;
    const char8_t* cmake;
    /// Turns an address into a line of source. Empty where there is no such program.
    const char8_t* addr2line;
    /// Ends the names of its targets, where several assignments share a build.
    const char* suffix;
    /// Those that hold the student's code, with spaces between them.
    const char* targets;
    /// "Release", for instance. It may be empty.
    const char* configuration;
    SelfCheck (*self_check)();
};

}  // namespace rasterlab
