#include "assignment2/viewer/viewer.hpp"

#include <iostream>

#include "assignment2/viewer/frame.hpp"
#include "common/text/strings.hpp"
#include "common/window/font.hpp"
#include "common/window/window.hpp"

namespace rasterlab::assignment2 {
namespace {

void complain(const Text& problem, Language language) {
    if (!problem.empty()) {
        std::cerr << escape_controls(problem.in(language), true) << "\n";
    }
}

int write_picture(const ViewerOptions& options, const std::string& file, Subject subject) {
    complain(subject.error(), options.language);
    if (!subject.error().empty()) {
        return 1;
    }
    const View& view = options.view;
    const Rendition& rendition = subject.scene(view.is_supersampled, view.is_swapped);
    save_image(options.is_whole_window
                   ? window_image(subject, view, language_that_shows(options.language))
                   : scene_image(rendition, view),
               file);
    complain(rendition.remark, options.language);
    return 0;
}

void run_window(const ViewerOptions& options, const Reloader& reload) {
    const Language language = language_that_shows(options.language);
    if (language != options.language) {
        complain(say("window.no_font"), options.language);
    }
    Window window("Rasterizer (H for help)", "a file's name, such as scene.png,");
    Subject subject(say("check.building"));
    View view = options.view;
    for (bool is_stale = true;;) {
        if (is_stale) {
            window.show(window_image(subject, view, language));
        }
        const std::vector<Input> inputs = window.wait(std::chrono::milliseconds(150));
        is_stale = !inputs.empty();
        for (const Input& input : inputs) {
            const Wish wish = apply_input(view, input);
            if (wish == Wish::quit) {
                return;
            }
            if (wish == Wish::screenshot) {
                save_screenshot(window_image(subject, view, language), options.language);
            }
        }
        if (std::optional<Subject> fresh = reload()) {
            subject = std::move(*fresh);
            is_stale = true;
            complain(options.submission.empty() ? Text() : subject.error(), options.language);
        }
    }
}

}  // namespace

int run_viewer(int argc, const char* const* argv, bool takes_submission,
               const std::function<Reloader(const ViewerOptions&)>& open) try {
    const std::optional<ViewerOptions> options = parse_viewer_options(argc, argv, takes_submission);
    if (options && options->picture_file) {
        return write_picture(*options, *options->picture_file, open(*options)().value());
    }
    if (options) {
        run_window(*options, open(*options));
    }
    return 0;
} catch (const std::exception& error) {
    std::cerr << "error: " << escape_controls(error.what(), true) << "\n";
    return dynamic_cast<const UsageError*>(&error) != nullptr ? 2 : 1;
}

}  // namespace rasterlab::assignment2
