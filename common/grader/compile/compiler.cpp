#include "common/grader/compile/compiler.hpp"

#include <unistd.h>

#include "common/grader/base/install.hpp"
#include "common/support/strings.hpp"

namespace rasterlab {
namespace {

/// Where this build found Eigen and OpenCV.
Strings library_folders() {
    return split(RASTERLAB_LIBRARY_INCLUDES, ':');
}

}  // namespace

std::optional<fs::path> find_program(const std::string& name) {
    for (const std::string& folder : split(environment_or("PATH", "/usr/bin:/bin"), ':')) {
        const fs::path path = fs::absolute(fs::path(folder) / name);
        if (access(path.c_str(), X_OK) == 0 && fs::canonical(path).filename() != "ccache") {
            return path;
        }
    }
    return std::nullopt;
}

fs::path find_binutil(const std::string& name) {
    const std::optional<fs::path> program = find_program(name);
    if (!program) {
        throw GraderError("cannot find the program " + name + "; install binutils");
    }
    return fs::canonical(*program);
}

Compiler find_gcc() {
    const std::string name = environment_or("RASTERLAB_GXX", "g++");
    const std::optional<fs::path> program = find_program(name);
    if (!program) {
        throw GraderError("cannot find the compiler " + name +
                          "; install it, or set RASTERLAB_GXX");
    }
    return {fs::canonical(*program), false};
}

std::optional<Compiler> find_clang() {
    const std::string name = environment_or("RASTERLAB_CLANGXX", "clang++");
    const std::optional<fs::path> program = name == "none" ? std::nullopt : find_program(name);
    return program ? std::optional(Compiler{fs::canonical(*program), true}) : std::nullopt;
}

Strings base_flags(const Compiler& compiler) {
    Strings flags = {
        "-w", "-fPIC", "-ffunction-sections", "-fdata-sections", "-ffp-contract=off",
        // After an error, GCC would spend seconds more on Eigen's templates.
        "-Wfatal-errors",
        // Otherwise a matrix that is only partly filled in would get a different grade each time.
        "-DEIGEN_INITIALIZE_MATRICES_BY_ZERO"};
    if (compiler.is_clang) {
        flags.insert(flags.begin(), "--driver-mode=g++");
        flags = flags + Strings{"-Wno-c++11-narrowing", "-fno-spell-checking",
                                "-fno-crash-diagnostics", "-fno-caret-diagnostics",
                                // As with GCC, `int least = INFINITY` is then the largest int.
                                "-fno-strict-float-cast-overflow"};
    } else {
        // The two sanitizer flags make a missing return a crash, as it is with Clang.
        flags = flags + Strings{"-fpermissive",
                                "-Wno-narrowing",
                                "-fsanitize=return",
                                "-fsanitize-undefined-trap-on-error",
                                "-fno-diagnostics-show-caret",
                                "-fdiagnostics-column-unit=byte",
                                "-ftemplate-backtrace-limit=6"};
    }
    for (const std::string& folder : library_folders()) {
        flags.insert(flags.end(), {"-isystem", folder});
    }
    return flags;
}

Job tool_job(Strings command, const fs::path& folder, const fs::path& kit) {
    std::vector<fs::path> readable = {
        kit, "/bin", "/usr/bin", "/usr/libexec", "/usr/include", "/usr/local/include"};
    // Not the whole prefix, whose share/ may hold the goldens and the solution.
    const fs::path prefix = fs::path(command.front()).parent_path().parent_path();
    for (const char* part : {"bin", "include", "lib", "libexec"}) {
        readable.push_back(prefix / part);
    }
    for (const std::string& library : library_folders()) {
        readable.emplace_back(library);
    }
    return {.command = std::move(command),
            .folder = folder,
            .powers = Powers::write_and_spawn,
            .readable = readable,
            .cpu_seconds = kCompileSeconds,
            .memory_bytes = kCompileMebibytes * kMebibyte,
            .file_bytes = kObjectMebibytes * kMebibyte,
            .output_bytes = kMebibyte};
}

}  // namespace rasterlab
