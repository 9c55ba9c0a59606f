#pragma once

#include <functional>
#include <map>

#include "common/assignment/evidence.hpp"
#include "common/compile/kit.hpp"
#include "common/intake/submission.hpp"

namespace rasterlab {

/// The one that a command is for, unless it is told otherwise.
constexpr int kDefaultAssignment = 1;

struct RubricItem {
    std::string id;
    Text title;
    bool is_bonus = false;
};

/// All that the shared grader knows of an assignment.
struct Assignment {
    int number;
    /// From the project's root. docs/architecture.md lists what is looked for in it.
    fs::path folder;
    Text title;
    /// One plain English word, by which hosted graders know it.
    std::string topic;
    /// The handout's file that students edit.
    std::string answer_file;
    /// Words, in lower case, by which its column in a gradebook may be known.
    std::vector<std::string> keywords;
    std::vector<RubricItem> items;
    std::vector<std::string> finding_ids;
    /// The notes that a rubric may charge for.
    std::vector<std::string> chargeable_notes;
    /// Headers that stand in for any that a submission lacks, by the name that it includes.
    std::map<std::string, fs::path> supplied_headers;
    /// A change to a file in these folders may change a grade.
    std::vector<fs::path> data_folders;

    /// Finds the functions and compiles them. May throw CompileError or Rejection, by which time
    /// `built` names the files.
    std::function<void(Submission&, Toolchain&, Built& built)> build;
    /// Calls them, and adds what it finds to `evidence`.
    std::function<void(const Built&, Toolchain&, std::uint32_t seed, Evidence& evidence)> examine;

    fs::path default_rubric() const { return data_path(folder / "autograde/rubric.yaml"); }
    /// What the toolchain precompiles for it.
    fs::path kit_sources() const { return data_path(folder / "autograde/kit"); }
};

/// These two throw nothing: whatever goes wrong becomes the evidence's status.
Built build_submission(const Assignment& assignment, Toolchain& toolchain,
                       const std::function<std::vector<StoredFile>()>& list_files,
                       const std::string& name_encoding = kDefaultNameEncoding);
Evidence examine_submission(const Assignment& assignment, Toolchain& toolchain, const Built& built,
                            std::uint32_t seed);

Evidence grader_fault(const std::exception& error);

}  // namespace rasterlab
