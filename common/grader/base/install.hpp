#pragma once

#include <stdexcept>

#include "common/support/files.hpp"

namespace rasterlab {

/// A fault of the grader or its machine. It never becomes a student's zero.
struct GraderError : std::runtime_error {
    using std::runtime_error::runtime_error;
};

/// Paths are found from the running program, so an installation can be moved.
inline fs::path this_program() {
    return fs::read_symlink("/proc/self/exe");
}

/// The folder that holds bin/, libexec/ and share/.
inline fs::path install_prefix() {
    const fs::path above = this_program().parent_path().parent_path();
    return above.filename() == "libexec" ? above.parent_path() : above;
}

/// A file of the project's tree, such as "common/grader/reports/templates/style.css".
inline fs::path data_path(const fs::path& relative) {
    return install_prefix() / "share" / "rasterlab" / relative;
}

inline fs::path helper_program(const fs::path& name) {
    return install_prefix() / "libexec" / "rasterlab" / name;
}

}  // namespace rasterlab
