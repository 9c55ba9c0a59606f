#include "common/cli/commands.hpp"
#include "common/causes/causes.hpp"

#include <chrono>
#include <iostream>
#include <memory>
#include <set>
#include <thread>

#include "common/hosted/results.hpp"
#include "common/intake/change_watch.hpp"
#include "common/intake/file_kinds.hpp"
#include "common/report/writers.hpp"
#include "common/score/lateness.hpp"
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

struct Grading {
    const Assignment& assignment;
    const CheckOptions& options;
    Rubric rubric = load_rubric(assignment, options.rubric);
    Hints hints = hints_in_force(options.hints, rubric.hints);
    Lateness lateness = {};

    Result result_of(const Evidence& evidence) const {
        return score_evidence(assignment, rubric, student_name(options.submission),
                              as_told(evidence, hints), lateness);
    }
};

struct Graded {
    Result result;
    std::vector<PatchedFile> patch = {};
};

/// `before_search` is shown the findings, if a search for their causes is about to start.
Graded grade_one(const Grading& grading, Toolchain& toolchain,
                 const std::function<void(const Result&)>& before_search = {}) {
    const Assignment& assignment = grading.assignment;
    const std::uint32_t seed = grading.rubric.seed;
    const Built built = build_submission(
        assignment, toolchain, [&] { return list_submission(grading.options.submission); },
        {grading.rubric.conventions});
    const Evidence evidence = examine_submission(assignment, toolchain, built, seed);
    if (!may_have_causes(evidence) ||
        (grading.hints == Hints::finding && grading.options.patch.empty())) {
        return {grading.result_of(evidence)};
    }
    if (before_search) {
        before_search(grading.result_of(evidence));
    }
    const Diagnosed diagnosed = find_causes(assignment, toolchain, built, evidence, seed);
    return {grading.result_of(with_causes(evidence, diagnosed.causes)), diagnosed.patch};
}

void write_patch(std::vector<PatchedFile> files, const CheckOptions& options) {
    // It is for the folder that an archive unpacks into.
    const std::string archive = options.submission.filename().string() + "/";
    for (PatchedFile& file : files) {
        if (!fs::is_directory(options.submission) && file.name.starts_with(archive)) {
            file.name.erase(0, archive.size());
        }
    }
    write_file(options.patch, unified_diff(files));
    std::cerr << printable(
                     say(files.empty() ? "patch.empty" : "patch.written", {options.patch.string()})
                         .in(options.language))
              << "\n";
}

void clear_screen() {
    std::cout << (isatty(STDOUT_FILENO) != 0 ? "\x1b[H\x1b[2J" : "");
}

int report(const Graded& graded, const CheckOptions& options) {
    const Result& result = graded.result;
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
    if (!options.patch.empty()) {
        write_patch(graded.patch, options);
    }
    if (result.evidence.status == Status::grader_error) {
        return kExitGraderFailed;
    }
    return has_lost_required_points(result) ? kExitPointsLost : 0;
}

}  // namespace

int run_check(const Assignment& assignment, const CheckOptions& options) {
    const Grading grading{assignment, options};
    if (const Hints cap = grading.rubric.hints.value_or(Hints::fix);
        !options.patch.empty() && cap != Hints::fix) {
        throw UsageError("--patch shows the answer, and the rubric's hints stop at \"" +
                         kHintNames[static_cast<size_t>(cap)] + "\"");
    }
    if (!can_isolate_files()) {
        std::cerr << "warning: this system lacks Landlock or seccomp, so the submission can read "
                     "your files\n";
    }
    auto toolchain = std::make_unique<Toolchain>(assignment.kit_sources());
    if (!options.watch) {
        // Proving a cause then compiles only the file that it is in.
        toolchain->start_remembering();
        return report(grade_one(grading, *toolchain), options);
    }
    const auto show_findings = [&](const Result& result) {
        if (options.json != "-") {
            clear_screen();
            std::cout << result_text(result, options.language, wants_colour()) << "\n"
                      << say("searching").in(options.language) << "\n"
                      << std::flush;
        }
    };
    for (ChangeWatch watch(options.submission);;
         std::this_thread::sleep_for(std::chrono::milliseconds(60))) {
        if (watch.has_changed()) {
            const Graded graded = grade_one(grading, *toolchain, show_findings);
            if (graded.result.evidence.status == Status::grader_error) {
                // Its precompiled files may be what failed, and the next save should make them
                // anew.
                toolchain = std::make_unique<Toolchain>(assignment.kit_sources());
            }
            clear_screen();
            report(graded, options);
            std::cerr << "\n" << say("watching").in(options.language) << "\n";
        }
    }
}

int run_hosted(const Assignment& assignment, const std::string& platform,
               const CheckOptions& options, const fs::path& metadata) {
    Grading grading{assignment, options};
    // The platform has its own place for a person's marks.
    grading.rubric.by_hand.clear();
    if (fs::exists(metadata)) {
        grading.lateness =
            lateness_of(grading.rubric, {gradescope_submission_time(read_file(metadata))});
    }
    Toolchain toolchain(assignment.kit_sources());
    const Result result = grade_one(grading, toolchain).result;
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
