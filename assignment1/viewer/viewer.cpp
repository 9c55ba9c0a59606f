#include "assignment1/viewer/viewer.hpp"

#include <iostream>
#include <optional>

#include "assignment1/judge/judge.hpp"
#include "assignment1/viewer/frame.hpp"
#include "assignment1/viewer/session.hpp"
#include "assignment1/viewer/trace.hpp"
#include "common/text/strings.hpp"

namespace rasterlab::assignment1 {
namespace {

int run_without_window(const ViewerOptions& options, const Functions& functions) {
    if (!functions.error.empty()) {
        std::cerr << escape_controls(functions.error.in(options.language), true) << "\n";
        return 1;
    }
    Shot shot = take_shot(options.stage, options.state, functions.call);
    if (options.trace) {
        print_trace(std::cout, options.stage, options.state, shot);
    }
    if (options.picture_file) {
        cv::Mat image = draw_frame(options.stage, options.state, shot);
        if (options.state.info) {
            paint_text(image, info_lines(options.state, shot, judge_all(functions.call)),
                       Side::top);
        }
        save_image(image, *options.picture_file);
    }
    for (const Text& problem : shot.problems) {
        std::cerr << escape_controls(problem.in(options.language)) << "\n";
    }
    return 0;
}

}  // namespace

int run_viewer(int argc, const char* const* argv, bool takes_submission,
               const std::function<Reloader(const ViewerOptions&)>& open) {
    try {
        const std::optional<ViewerOptions> options =
            parse_viewer_options(argc, argv, takes_submission);
        if (!options) {
            return 0;
        }
        const Reloader reload = open(*options);
        if (options->picture_file || options->trace) {
            return run_without_window(*options, reload().value());
        }
        run_window(*options, reload);
        return 0;
    } catch (const std::exception& error) {
        std::cerr << "error: " << escape_controls(error.what(), true) << "\n";
        return dynamic_cast<const UsageError*>(&error) != nullptr ? 2 : 1;
    }
}

}  // namespace rasterlab::assignment1
