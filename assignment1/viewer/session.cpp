#include "assignment1/viewer/session.hpp"

#include <algorithm>
#include <chrono>
#include <iostream>
#include <optional>
#include <stdexcept>
#include <utility>

#include "assignment1/judge/judge.hpp"
#include "assignment1/viewer/frame.hpp"
#include "common/text/strings.hpp"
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

cv::Mat compose_window(Session& session, float progress) {
    const Stage& stage = session.options.stage;
    const ViewState& state = session.state;
    cv::Mat image = cv::Mat::zeros(stage.height, stage.width, CV_8UC3);
    Shot shot;
    if (session.functions.error.empty()) {
        shot = take_shot(stage, state, session.functions.call);
        image = draw_frame(stage, state, shot, progress);
    } else {
        shot.problems = {session.functions.error};
    }
    std::vector<TextLine> lines;
    if (state.help) {
        for (const std::string& control : describe_controls()) {
            lines.push_back({control});
        }
    } else if (state.info && session.functions.error.empty()) {
        if (!session.findings) {
            session.findings = judge_all(session.functions.call);
        }
        lines = info_lines(state, shot, *session.findings);
    }
    paint_text(image, lines, Side::top);

    lines.clear();
    for (const Text& problem : shot.problems) {
        for (const std::string& line : split(problem.en, '\n')) {
            lines.push_back({line, kWarningColour});
        }
        if (shot.problems != session.printed_problems) {
            std::cerr << escape_controls(problem.in(session.options.language), true) << "\n";
        }
    }
    session.printed_problems = shot.problems;
    if (state.camera_mode) {
        lines.push_back({"Camera mode: W, A, S and D move. C leaves it."});
    }
    paint_text(image, lines, Side::bottom);
    return image;
}

void save_screenshot(const cv::Mat& image) {
    std::string name;
    for (int number = 1; name.empty() || fs::exists(name); ++number) {
        name = "screenshot-" + std::to_string(number) + ".png";
    }
    try {
        save_image(image, name);
        std::cout << "Saved " << name << std::endl;
    } catch (const std::runtime_error& error) {
        std::cerr << "error: " << error.what() << "\n";
    }
}

}  // namespace

void run_window(const ViewerOptions& options, const Reloader& reload) {
    Window window("Rasterizer (H for help)");
    // At its full size from the start, so that it does not jump after compiling.
    window.show(cv::Mat::zeros(options.stage.height, options.stage.width, CV_8UC3));
    Session session{options, reload().value()};
    bool is_stale = true;
    while (true) {
        const float progress = squash_progress(session);
        if (is_stale) {
            window.show(compose_window(session, progress));
        }
        const bool is_moving = progress < 1;
        const auto idle = options.submission.empty() ? 60'000ms : 150ms;
        const std::vector<Input> inputs = window.wait(is_moving ? 15ms : idle);
        is_stale = is_moving || !inputs.empty();
        for (const Input& input : inputs) {
            const Request request = apply_input(session.state, input, options.state);
            if (request == Request::quit) {
                return;
            }
            if (request == Request::screenshot) {
                save_screenshot(compose_window(session, squash_progress(session)));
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
