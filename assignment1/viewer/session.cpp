#include "assignment1/viewer/session.hpp"

#include <algorithm>
#include <chrono>
#include <iostream>
#include <optional>
#include <utility>

#include "assignment1/judge/judge.hpp"
#include "assignment1/judge/messages.hpp"
#include "assignment1/viewer/frame.hpp"
#include "common/text/strings.hpp"
#include "common/window/font.hpp"
#include "common/window/window.hpp"

namespace rasterlab::assignment1 {
namespace {

using namespace std::chrono_literals;
using Clock = std::chrono::steady_clock;

struct Session {
    const ViewerOptions& options;
    Functions functions;
    ViewState state = options.state;
    Clock::time_point squash_start = Clock::now();
    /// Judged only when asked for, so that a broken bonus cannot disturb the course's scene.
    std::optional<std::vector<Finding>> findings = {};
    std::vector<Text> printed_problems = {};
};

float squash_progress(const Session& session) {
    const std::chrono::duration<float> moving = Clock::now() - session.squash_start - 500ms;
    return session.state.squash ? std::clamp(moving.count() / 2, 0.0F, 1.0F) : 1;
}

/// What the keys have changed that the picture does not show.
std::vector<TextLine> status_lines(const ViewState& state, const ViewState& initial) {
    std::vector<TextLine> lines;
    if (state.orthographic && !state.squash) {
        lines.push_back({tell("window.orthographic")});
    } else if (!state.squash &&
               (state.has_chosen_planes || state.aspect_ratio() != initial.aspect_ratio())) {
        lines.push_back({describe_call(Function::projection, projection_call(state))});
    }
    if (state.camera_mode) {
        lines.push_back({tell("window.camera_mode")});
    }
    return lines;
}

cv::Mat compose_window(Session& session, float progress) {
    const ViewState& state = session.state;
    const Language language = language_that_shows(session.options.language);
    cv::Mat image = cv::Mat::zeros(state.height, state.width, CV_8UC3);
    Captions captions{language, {}, status_lines(state, session.options.state), true};
    Shot shot;
    if (state.help) {
        for (const Text& control : describe_controls()) {
            captions.top.push_back({control});
        }
    }
    if (session.functions.are_building) {
        paint_text(image, {{say("check.building")}}, Side::bottom, language);
        return image;
    }
    if (session.functions.error.empty()) {
        shot = take_shot(session.options.stage, state, session.functions.call);
        if (state.info && !state.help) {
            session.findings =
                session.findings ? session.findings : judge_all(session.functions.call);
            captions.top = info_lines(state, shot, *session.findings);
        }
        image = draw_frame(session.options.stage, state, shot, captions, progress);
    } else {
        shot.problems = {session.functions.error};
        paint_text(image, captions.top, Side::top, language);
        paint_text(image, {{session.functions.error, kWarningColour}}, Side::bottom, language);
    }
    // The watcher has just printed the verdict, which says more.
    if (shot.problems != session.printed_problems && session.options.host != Host::watcher) {
        for (const Text& problem : shot.problems) {
            std::cerr << escape_controls(problem.in(session.options.language), true) << "\n";
        }
    }
    session.printed_problems = shot.problems;
    return image;
}

}  // namespace

void run_window(const ViewerOptions& options, const Reloader& reload) {
    Window window("Rasterizer (H for help)", "-r 20");
    // At its full size from the start, so that it does not jump after compiling.
    window.show(cv::Mat::zeros(options.state.height, options.state.width, CV_8UC3));
    Session session{options, reload().value()};
    bool is_stale = true;
    while (true) {
        const float progress = squash_progress(session);
        if (is_stale) {
            window.show(compose_window(session, progress));
        }
        const bool is_moving = progress < 1;
        const auto idle = options.host == Host::rasterizer ? 60'000ms : 150ms;
        const std::vector<Input> inputs = window.wait(is_moving ? 15ms : idle);
        is_stale = is_moving || !inputs.empty();
        for (const Input& input : inputs) {
            const Arguments call = projection_call(session.state);
            std::tie(session.state.z_near, session.state.z_far) = std::pair(call[2], call[3]);
            const Request request = apply_input(session.state, input, options.state);
            if (request == Request::quit) {
                return;
            }
            if (request == Request::screenshot) {
                save_screenshot(compose_window(session, squash_progress(session)),
                                options.language);
            } else if (request == Request::replay) {
                session.squash_start = Clock::now();
            }
        }
        if (std::optional<Functions> fresh = reload()) {
            session.functions = std::move(*fresh);
            session.findings.reset();
            is_stale = true;
        }
    }
}

}  // namespace rasterlab::assignment1
