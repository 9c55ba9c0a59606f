#pragma once

#include "common/grader/repair/quoting.hpp"

namespace rasterlab {

/// A file's bytes as they were handed in, and with its repair.
struct PatchedFile {
    std::string name;
    std::string before;
    std::string after;
    /// By which `patch` finds it.
    std::string exact_name = name;
};

/// As `patched_text`, for a file's bytes. Their encoding stays too.
std::string patched_bytes(const std::string& bytes, int file,
                          const std::vector<repair::Replacement>& replacements);

/// For `patch -p1`.
std::string unified_diff(const std::vector<PatchedFile>& files);

}  // namespace rasterlab
