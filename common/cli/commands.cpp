#include "common/cli/commands.hpp"
#include "common/assignment/steps.hpp"

#include <chrono>
#include <iostream>
#include <memory>
#include <set>
#include <thread>

#include "common/hosted/results.hpp"
#include "common/intake/change_watch.hpp"
#include "common/intake/file_kinds.hpp"
#include "common/report/writers.hpp"
#include "common/text/strings.hpp"
#include "common/text/unicode.hpp"

namespace rasterlab {
namespace {

bool wants_colour() {
    return isatty(STDOUT_FILENO) != 0 && environment_or("NO_COLOR", "").empty();
}

std::string student_name(const fs::path& submission) {
    const std::string name = fs::weakly_canonical(submission).filename();
    return printable(kind_of(name) == FileKind::archive ? stem_of(name) : name);
}

Result grade_one(const Assignment& assignment, const Rubric& rubric, Toolchain& toolchain,
                 const fs::path& submission, bool is_late = false) {
    const Built built =
        build_submission(assignment, toolchain, [&] { return list_submission(submission); });
    return score_evidence(assignment, rubric, student_name(submission),
                          examine_submission(assignment, toolchain, built, rubric.seed), is_late);
}

int report(const Result& result, const CheckOptions& options) {
    if (options.json != "-") {
        std::cout << result_text(result, options.language, wants_colour()) << std::flush;
    }
    if (options.json == "-") {
        std::cout << result_json(result, options.language) << std::flush;
    } else if (!options.json.empty()) {
        write_file(options.json, result_json(result, options.language));
    }
    if (!options.html.empty()) {
        write_file(options.html, result_html(result, options.language));
    }
    if (result.evidence.status == Status::grader_error) {
        return kExitGraderFailed;
    }
    return has_lost_required_points(result) ? kExitPointsLost : 0;
}

}  // namespace

int run_check(const Assignment& assignment, const CheckOptions& options) {
    const Rubric rubric = load_rubric(assignment, options.rubric);
    if (!can_isolate_files()) {
        std::cerr << "warning: this system lacks Landlock or seccomp, so the submission can read "
                     "your files\n";
    }
    auto toolchain = std::make_unique<Toolchain>(assignment.kit_sources());
    if (!options.watch) {
        return report(grade_one(assignment, rubric, *toolchain, options.submission), options);
    }
    for (ChangeWatch watch(options.submission);;
         std::this_thread::sleep_for(std::chrono::milliseconds(60))) {
        if (watch.has_changed()) {
            const Result result = grade_one(assignment, rubric, *toolchain, options.submission);
            if (result.evidence.status == Status::grader_error) {
                // Its precompiled files may be what failed, and the next save should make them
                // anew.
                toolchain = std::make_unique<Toolchain>(assignment.kit_sources());
            }
            std::cout << (isatty(STDOUT_FILENO) != 0 ? "\x1b[H\x1b[2J" : "");
            report(result, options);
            std::cerr << "\n" << say("watching").in(options.language) << "\n";
        }
    }
}

int run_hosted(const Assignment& assignment, const std::string& platform,
               const CheckOptions& options, const fs::path& metadata) {
    const Rubric rubric = load_rubric(assignment, options.rubric);
    const bool is_late = fs::exists(metadata) &&
                         is_past_deadline(rubric, gradescope_submission_time(read_file(metadata)));
    Toolchain toolchain(assignment.kit_sources());
    const Result result = grade_one(assignment, rubric, toolchain, options.submission, is_late);
    if (platform == "gradescope") {
        std::cout << gradescope_results(result, options.language);
    } else if (platform == "autolab") {
        std::cout << autolab_results(result, assignment.topic, options.language);
    } else {
        std::cout << prairielearn_results(result, options.language);
    }
    return std::cout.flush() ? 0 : kExitGraderFailed;
}

int run_grade(const Assignment& assignment, const ClassOptions& options) {
    return grade_class(assignment, options, std::cout) == 0 ? 0 : kExitGraderFailed;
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
