#include "common/grader/cli/commands.hpp"

#include <iostream>
#include <set>

#include "common/grader/cli/grading.hpp"
#include "common/grader/reports/hosted_results.hpp"
#include "common/grader/sandbox/hidden_files.hpp"
#include "common/support/strings.hpp"
#include "common/support/unicode.hpp"

namespace rasterlab {
namespace {

std::string hosted_results(const Result& result, const Grading& grading,
                           const std::string& platform) {
    const Language language = grading.options.language;
    if (platform == "gradescope") {
        return gradescope_results(result, language);
    }
    return platform == "autolab" ? autolab_results(result, grading.assignment.topic, language)
                                 : prairielearn_results(result, language);
}

/// For a system without Landlock. The rubric and the metadata have been read by now.
void hide_course_files(const fs::path& rubric, const fs::path& metadata, HiddenFiles& hidden) {
    const auto warn_of = [](const fs::path& path) {
        std::cerr << "warning: only root can keep the submission from " << printable(path.string())
                  << "\n";
    };
    for (const fs::path& file : {rubric, metadata}) {
        if (fs::is_regular_file(file) && !hidden.hide(file)) {
            warn_of(file);
        }
    }
    // The grader has yet to read its goldens, so it cannot hide them from its own user.
    if (geteuid() != 0 || !hidden.hide(data_path(""))) {
        warn_of(data_path(""));
    }
}

}  // namespace

int run_hosted(const Assignment& assignment, const std::string& platform,
               const CheckOptions& options, const fs::path& metadata) {
    Grading grading{assignment, options};
    // The platform has its own place for a person's marks.
    grading.rubric.by_hand.clear();
    GradescopeHistory history;
    if (fs::exists(metadata)) {
        history = read_gradescope_history(read_file(metadata), grading.rubric);
        grading.lateness = lateness_of(grading.rubric, history.timing);
    }
    warn_unless_isolated();
    HiddenFiles hidden;
    if (!can_isolate_files()) {
        hide_course_files(options.rubric, metadata, hidden);
    }
    const auto render = [&](const Graded& graded) {
        Result result = graded.result;
        if (charges_for_lateness(grading.rubric)) {
            keep_earlier_score(result, history.best_earlier);
        }
        return WorkerResult{hosted_results(result, grading, platform)};
    };
    std::cout << grade_and_render(grading, render)[0];
    return std::cout.flush() ? 0 : kExitGraderFailed;
}

int run_grade(const AssignmentChooser& choose, const ClassOptions& options) {
    return grade_class(choose, options, std::cout) == 0 ? 0 : kExitGraderFailed;
}

int run_prepare(const Assignment& assignment) {
    Toolchain toolchain(assignment.kit_sources());
    for (const Kit* kit : std::set{&toolchain.fast(), &toolchain.gcc()}) {
        std::cout << "Ready: " << kit->compiler.program.string() << ", in " << kit->folder.string()
                  << "\n";
    }
    std::cout << "Confinement: " << join(active_layers(), ", ") << "\n";
    return 0;
}

void run_preview(const Assignment& assignment, char** arguments) {
    warn_unless_isolated();
    const fs::path program = helper_program(assignment.folder.filename().string() + "_preview");
    if (!fs::exists(program)) {
        throw UsageError("this build has no window for assignment " +
                         std::to_string(assignment.number) +
                         ". If the assignment has one, `scripts/run.sh preview` builds it");
    }
    execv(program.c_str(), arguments);
    throw std::system_error(errno, std::generic_category(), "cannot start " + program.string());
}

}  // namespace rasterlab
