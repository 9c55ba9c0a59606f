#pragma once

#include <gtest/gtest.h>

#include "common/grader/base/archive_writer.hpp"
#include "common/grader/intake/submission.hpp"

namespace rasterlab {

/// Writes the files into the scratch folder, and returns the first one's path.
inline fs::path write_files(const Scratch& folder, const FileSet& files) {
    for (const auto& [name, bytes] : files) {
        fs::create_directories((folder.path() / name).parent_path());
        write_file(folder.path() / name, bytes);
    }
    return folder.path() / files.begin()->first;
}

/// The message of the UsageError that `action` throws.
template <typename Action>
std::string complaint_of(Action action) {
    try {
        action();
    } catch (const UsageError& error) {
        return error.what();
    }
    return "(it was accepted)";
}

}  // namespace rasterlab

#define EXPECT_SAYS(text, words) EXPECT_PRED_FORMAT2(testing::IsSubstring, words, text)
