#include "assignment1/viewer/viewer.hpp"
#include <algorithm>
#include <iostream>
#include <map>
#include <memory>
#include "assignment1/viewer/frame.hpp"

namespace rasterlab::assignment1 {
namespace {

/// Repeats each function's last answer while its calls stay the same, and a time-out until the next
/// save. Otherwise every frame would start a process, or wait for one that loops.
MatrixCaller repeating_last_answer(const MatrixCaller& call) {
    using Memory = std::map<Function, std::pair<std::vector<Arguments>, Answer>>;
    return [call, memory = std::make_shared<Memory>()](Function function,
                                                       const std::vector<Arguments>& calls) {
        auto& [last_calls, answer] = (*memory)[function];
        const bool never_returns = answer.outcome == Outcome::timed_out && answer.samples.empty();
        if (calls != last_calls && !never_returns) {
            last_calls = calls;
            answer = call(function, calls);
        }
        return answer;
    };
}

}  // namespace

Viewer& viewer() {
    static MatrixViewer only;
    return only;
}

Output MatrixViewer::read(const FlagValues& values, const Weights& weights) {
    options_ = options_of(values);
    options_.stage.space = clip_space_of(weights.conventions);
    options_.state.has_bonus = weights.has_bonus;
    state_ = options_.state;
    return {options_.picture_file, options_.trace};
}

void MatrixViewer::show(const MatrixCaller& call) {
    call_ = repeating_last_answer(call);
}

std::vector<Text> MatrixViewer::print(Language language) {
    const Shot shot = take_shot(options_.stage, state_, call_);
    print_trace(std::cout, options_.stage, state_, shot, language);
    return shot.problems;
}

float MatrixViewer::squash_progress() const {
    using namespace std::chrono_literals;
    const Clock::time_point now = Clock::now();
    const std::chrono::duration<float> moving = now - squash_start_.value_or(now) - 500ms;
    return state_.squash ? std::clamp(moving.count() / 2, 0.0F, 1.0F) : 1;
}

Painted MatrixViewer::paint(Language language, bool is_still) {
    squash_start_ = squash_start_.value_or(Clock::now());
    return paint_frame(options_.stage, state_, take_shot(options_.stage, state_, call_),
                       is_still ? 1 : squash_progress(), language);
}

void MatrixViewer::apply(const Input& input) {
    // The keys move the planes from where this view has put them.
    const Arguments call = projection_call(state_);
    state_.z_near = call[2];
    state_.z_far = call[3];
    apply_input(state_, input, options_.state);
    if (typed_key(input) == 'v' || typed_key(input) == ' ') {
        squash_start_.reset();
    }
}

}  // namespace rasterlab::assignment1
