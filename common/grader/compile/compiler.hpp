#pragma once

#include <optional>

#include "common/grader/sandbox/sandbox.hpp"

namespace rasterlab {

constexpr int kCompileSeconds = 30;
constexpr std::uint64_t kCompileMebibytes = 2048;
constexpr std::uint64_t kObjectMebibytes = 64;

struct Compiler {
    fs::path program;
    bool is_clang;
};

/// Looks through PATH, passing over ccache, which could not reach its cache from the sandbox.
std::optional<fs::path> find_program(const std::string& name);

/// Such as ld. Throws GraderError if there is none.
fs::path find_binutil(const std::string& name);

/// $RASTERLAB_GXX, or g++. Throws GraderError if there is none.
Compiler find_gcc();

/// $RASTERLAB_CLANGXX, or clang++. Setting the variable to "none" turns Clang off.
std::optional<Compiler> find_clang();

/// What every compile is given, chosen so that GCC and Clang produce the same numbers.
Strings base_flags(const Compiler& compiler);

/// A confined run of a compiler or linker, which can read the toolchain, Eigen, OpenCV and `kit`.
Job tool_job(Strings command, const fs::path& folder, const fs::path& kit);

}  // namespace rasterlab
