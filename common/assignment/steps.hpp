#pragma once

#include "common/assignment/assignment.hpp"

/// A submission's way to its evidence. Neither step throws: what goes wrong becomes the status.
namespace rasterlab {

/// A submission after compiling and before any call. Nothing in it depends on the rubric.
struct Built {
    /// So far, only about its files.
    Evidence evidence;
    Callables callables = {};
};

/// From files to chosen sources, a library, and the functions in it.
Built build_submission(const Assignment& assignment, Toolchain& toolchain,
                       const std::function<std::vector<StoredFile>()>& list_files,
                       const std::string& name_encoding = kDefaultNameEncoding);

/// From those functions to their answers, and what the assignment makes of them.
Evidence examine_submission(const Assignment& assignment, Toolchain& toolchain, const Built& built,
                            std::uint32_t seed);

}  // namespace rasterlab
