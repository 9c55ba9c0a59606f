#pragma once

#include "common/judging/sections.hpp"

/// How far a student has got with each step. The terminal and the window both show this.
namespace rasterlab {

enum class StepState {
    done,
    to_do,
    wrong,
    /// Nothing was found in it, but another step's mistake keeps it from earning its points.
    waiting
};

/// It points into the result that it was made from.
struct StepProgress {
    Step step;
    bool is_bonus = false;
    StepState state = StepState::done;
    std::vector<Section> sections = {};
};

/// Of a result that was graded. A finding that belongs to none of the result's steps makes one
/// of its own, at the end.
std::vector<StepProgress> progress_of(const Result& result);

/// The first that is to do or wrong, with required work before the bonus. Null if there is none.
const StepProgress* current_step(const std::vector<StepProgress>& progress);

/// "done", "to do" and so on.
Text state_text(const StepProgress& progress);

/// What `fixed_since` needs to know of an earlier result. It is text, to be kept between runs.
std::string memory_of(const Result& result);

/// The steps and findings that have been put right since then. A finding that a new one may only
/// hide is not among them.
std::vector<Text> fixed_since(const std::string& memory, const Result& result);

}  // namespace rasterlab
