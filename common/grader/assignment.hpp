#pragma once

#include <functional>
#include <map>

#include "common/grader/evidence.hpp"
#include "common/grader/kit.hpp"
#include "common/intake/submission.hpp"

namespace rasterlab {

struct RubricItem {
    std::string id;
    Text title;
    bool is_bonus = false;
};

/// All that the shared grader knows of an assignment.
struct Assignment {
    int number;
    Text title;
    /// Words, in lower case, by which its column in a gradebook may be known.
    std::vector<std::string> keywords;
    std::vector<RubricItem> items;
    std::vector<std::string> finding_ids;
    /// The notes that a rubric may charge for.
    std::vector<std::string> chargeable_notes;
    fs::path default_rubric;
    /// What the toolchain precompiles for it.
    fs::path kit_sources;
    /// Headers that stand in for any that a submission lacks, by the name that it includes.
    std::map<std::string, fs::path> supplied_headers;
    /// A change to a file in these folders may change a grade.
    std::vector<fs::path> data_folders;

    /// Finds the functions and compiles them. May throw CompileError or Rejection, by which time
    /// `built` names the files.
    std::function<void(Submission&, Toolchain&, Built& built)> build;
    /// Calls them, and adds what it finds to `evidence`.
    std::function<void(const Built&, Toolchain&, std::uint32_t seed, Evidence& evidence)> examine;
};

/// These two throw nothing: whatever goes wrong becomes the evidence's status.
Built build_submission(const Assignment& assignment, Toolchain& toolchain,
                       const std::function<std::vector<StoredFile>()>& list_files,
                       const std::string& name_encoding = kDefaultNameEncoding);
Evidence examine_submission(const Assignment& assignment, Toolchain& toolchain, const Built& built,
                            std::uint32_t seed);

Evidence grader_fault(const std::exception& error);

}  // namespace rasterlab
