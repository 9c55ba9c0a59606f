#include "assignment1/viewer/viewer.hpp"
#include <algorithm>
#include <iostream>
#include <map>
#include <memory>
#include "assignment1/judge/messages.hpp"
#include "assignment1/viewer/frame.hpp"
#include "common/judging/matrices/judge.hpp"
#include "common/viewer/font.hpp"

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

/// What the keys have changed that the picture does not show.
std::vector<TextLine> status_lines(const ViewState& state, const ViewState& initial) {
    std::vector<TextLine> lines;
    const bool has_other_call =
        state.has_chosen_planes || state.aspect_ratio() != initial.aspect_ratio();
    if (!state.squash && state.orthographic) {
        lines.push_back({tell("window.orthographic")});
    } else if (!state.squash && has_other_call) {
        lines.push_back({describe_call(Function::projection, projection_call(state))});
    }
    if (state.camera_mode) {
        lines.push_back({tell("window.camera_mode")});
    }
    return lines;
}

}  // namespace

Viewer& viewer() {
    static MatrixViewer only;
    return only;
}

void MatrixViewer::read(const FlagValues& values) {
    options_ = options_of(values);
    state_ = options_.state;
}

void MatrixViewer::show(const MatrixCaller& call) {
    call_ = repeating_last_answer(call);
    findings_.reset();
}

const std::vector<Finding>& MatrixViewer::findings() {
    if (!findings_) {
        findings_ = judge_all(call_);
    }
    return *findings_;
}

std::vector<Text> MatrixViewer::write(Language language) {
    Shot shot = take_shot(options_.stage, state_, call_);
    if (options_.trace) {
        print_trace(std::cout, options_.stage, state_, shot, language);
    }
    if (options_.picture_file) {
        Captions captions{language_that_shows(language)};
        if (state_.info) {
            captions.top = info_lines(state_, shot, findings());
        }
        save_image(draw_frame(options_.stage, state_, shot, captions), *options_.picture_file);
    }
    return shot.problems;
}

float MatrixViewer::squash_progress() const {
    using namespace std::chrono_literals;
    const Clock::time_point now = Clock::now();
    const std::chrono::duration<float> moving = now - squash_start_.value_or(now) - 500ms;
    return state_.squash ? std::clamp(moving.count() / 2, 0.0F, 1.0F) : 1;
}

Painted MatrixViewer::paint(const std::vector<TextLine>& help, Language language) {
    squash_start_ = squash_start_.value_or(Clock::now());
    Shot shot = take_shot(options_.stage, state_, call_);
    Captions captions{language, help, status_lines(state_, options_.state), true};
    if (state_.info && help.empty()) {
        captions.top = info_lines(state_, shot, findings());
    }
    const cv::Mat image = draw_frame(options_.stage, state_, shot, captions, squash_progress());
    return {image, shot.problems};
}

Request MatrixViewer::apply(const Input& input) {
    // The keys move the planes from where this view has put them.
    const Arguments call = projection_call(state_);
    state_.z_near = call[2];
    state_.z_far = call[3];
    const Request request = apply_input(state_, input, options_.state);
    if (request == Request::replay) {
        squash_start_.reset();
    }
    return request;
}

}  // namespace rasterlab::assignment1
