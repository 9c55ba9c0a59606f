#pragma once

#include <memory>

#include "common/judging/result.hpp"
#include "common/student/child_calls.hpp"

/// The grader's own judge and score, on the student's file.
namespace rasterlab {

struct Judgement {
    Evidence evidence;
    /// As HTML.
    Text pictures = {};
};

/// An assignment's part of the self-check.
struct SelfCheck {
    Text title;
    std::vector<RubricItem> items;
    std::vector<Step> steps;
    std::map<std::string, Text> finding_words;
    Judgement (*judge)(const Caller& call, const Weights& weights);
};

struct CheckResult {
    std::shared_ptr<const Result> result;
    Text pictures = {};
    /// The `save_stamp` of the file that was built for it.
    std::string stamp = {};
};

/// Of the code as it was last built. These throw StartError.
CheckResult judge_answer(const Project& project);
/// Builds it first, and judges it if that succeeds. It starts again if the file is saved meanwhile.
CheckResult build_and_judge(const Project& project);

/// Reads the weights.toml that `rasterlab handout` wrote. Throws std::runtime_error if it is
/// damaged.
Weights read_weights(const fs::path& file);

}  // namespace rasterlab
