#pragma once

#include "common/grader/base/archive_writer.hpp"
#include "common/grader/intake/choose.hpp"
#include "common/grader/pipeline/assignment.hpp"

/// A submission's way to its evidence. What goes wrong in a step becomes the status.
namespace rasterlab {

/// A submission after compiling and before any call. Nothing in it depends on the rubric.
struct Built {
    /// So far, only about its files.
    Evidence evidence;
    Callables callables = {};

    /// What it was built from, without the supplied headers. A cache does not keep these.
    std::shared_ptr<const Submission> submission = {};
    Choice choice = {};
    Sources sources = {};
    std::optional<Attempt> made_by = {};
    /// Holds the unpacked files, if they were taken from another submission.
    std::shared_ptr<const Submission> original = {};
};

struct BuildOptions {
    Conventions conventions = {};
    std::string name_encoding = kDefaultNameEncoding;
    /// The file or folder of the submission that a person has chosen to grade, if any.
    std::string chosen = {};
};

/// The files that hold the answer. Throws Rejection past a limit.
Choice choose_answer(const Assignment& assignment, const Submission& submission,
                     const std::string& chosen = {});

/// From files to chosen sources, a library, and the functions in it.
Built build_submission(const Assignment& assignment, Toolchain& toolchain,
                       const std::function<std::vector<StoredFile>()>& list_files,
                       const BuildOptions& options = {});

/// The same sources again, with these files' bytes changed. With `traces_crashes`, a call that
/// crashes says at which line.
Built rebuild(const Assignment& assignment, Toolchain& toolchain, const Built& built,
              const FileSet& changed, bool traces_crashes = false);

/// From those functions to their answers, and what the assignment makes of them.
Evidence examine_submission(const Assignment& assignment, Toolchain& toolchain, const Built& built,
                            std::uint32_t seed);

}  // namespace rasterlab
