#include "assignment1/viewer/viewer.hpp"

#include <iostream>
#include <map>
#include <memory>
#include <optional>

#include "assignment1/judge/judge.hpp"
#include "assignment1/judge/messages.hpp"
#include "assignment1/viewer/frame.hpp"
#include "assignment1/viewer/session.hpp"
#include "assignment1/viewer/trace.hpp"
#include "common/text/strings.hpp"
#include "common/window/font.hpp"

namespace rasterlab::assignment1 {
namespace {

int run_without_window(const ViewerOptions& options, const Functions& functions) {
    if (!functions.error.empty()) {
        std::cerr << escape_controls(functions.error.in(options.language), true) << "\n";
        return 1;
    }
    Shot shot = take_shot(options.stage, options.state, functions.call);
    if (options.trace) {
        print_trace(std::cout, options.stage, options.state, shot, options.language);
    }
    if (options.picture_file) {
        Captions captions{language_that_shows(options.language)};
        if (options.state.info) {
            captions.top = info_lines(options.state, shot, judge_all(functions.call));
        }
        save_image(draw_frame(options.stage, options.state, shot, captions), *options.picture_file);
    }
    for (const Text& problem : shot.problems) {
        std::cerr << escape_controls(problem.in(options.language)) << "\n";
    }
    return 0;
}

}  // namespace

Caller remembering(const Caller& call) {
    using Memory = std::map<Function, std::pair<std::vector<Arguments>, Answer>>;
    return [call, memory = std::make_shared<Memory>()](Function function,
                                                       const std::vector<Arguments>& calls) {
        auto& [last_calls, answer] = (*memory)[function];
        if (calls != last_calls &&
            !(answer.outcome == Outcome::timed_out && answer.samples.empty())) {
            last_calls = calls;
            answer = call(function, calls);
        }
        return answer;
    };
}

int run_viewer(int argc, const char* const* argv, Host host,
               const std::function<Reloader(const ViewerOptions&)>& open) {
    try {
        const std::optional<ViewerOptions> options = parse_viewer_options(argc, argv, host);
        if (!options) {
            return 0;
        }
        const Reloader reload = open(*options);
        if (options->picture_file || options->trace) {
            return run_without_window(*options, reload().value());
        }
        if (language_that_shows(options->language) != options->language) {
            std::cerr << say("window.no_font").in(options->language) << "\n";
        }
        run_window(*options, reload);
        return 0;
    } catch (const std::exception& error) {
        std::cerr << "error: " << escape_controls(error.what(), true) << "\n";
        return dynamic_cast<const UsageError*>(&error) != nullptr ? 2 : 1;
    }
}

}  // namespace rasterlab::assignment1
