#pragma once

#include "common/grader/classroom/run/grade_class.hpp"

/// What each of rasterlab's commands does, once its flags are read. Each returns the exit status.
namespace rasterlab {

constexpr int kExitPointsLost = 1;
constexpr int kExitUsage = 2;
constexpr int kExitGraderFailed = 3;

/// Paths that are empty were not given.
struct CheckOptions {
    fs::path submission = ".";
    fs::path rubric;
    fs::path json;
    fs::path html;
    fs::path patch;
    std::optional<Hints> hints;
    Language language = Language::en;
    bool watch = false;
};

struct CheckPlan {
    std::vector<std::pair<const Assignment*, CheckOptions>> checks;
    /// It ends with a line for each of them, and for each of the `absent` titles.
    bool has_summary = false;
    std::vector<Text> absent = {};
    /// Said last.
    std::vector<Text> remarks = {};
};

int run_check(const CheckPlan& plan);

/// Grades one submission, and writes the result to standard output in a hosted grader's format.
int run_hosted(const Assignment& assignment, const std::string& platform,
               const CheckOptions& options, const fs::path& metadata);

int run_grade(const AssignmentChooser& choose, const ClassOptions& options);

int run_prepare(const Assignment& assignment);

/// Becomes the assignment's own program, which reads the arguments. It returns only by throwing.
[[noreturn]] void run_preview(const Assignment& assignment, char** arguments);

/// For a command that names no assignment: the usual one if it is there, or else the first that is.
/// It remarks on any other that has been worked on.
CheckPlan plan_for_what_is_there(const std::vector<Assignment>& assignments,
                                 const CheckOptions& options);

/// Each that is there. A file that is written has the assignment's number added to its name.
CheckPlan plan_for_all(const std::vector<Assignment>& assignments, const CheckOptions& options);

}  // namespace rasterlab
