#include "common/grader/cli/commands.hpp"
#include "common/grader/causes/causes.hpp"

#include <chrono>
#include <iostream>
#include <set>
#include <thread>

#include "common/grader/reports/hosted_results.hpp"
#include "common/grader/reports/writers.hpp"
#include "common/grader/sandbox/hidden_files.hpp"
#include "common/grader/sandbox/time_limit.hpp"
#include "common/grader/sandbox/worker.hpp"
#include "common/support/change_watch.hpp"
#include "common/support/strings.hpp"
#include "common/support/unicode.hpp"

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

using ResultViewer = std::function<void(const Result&)>;

/// `before_search` is shown the findings, if a search for their causes is about to start.
Graded grade_one(const Grading& grading, Toolchain& toolchain, const ResultViewer& before_search) {
    const Assignment& assignment = grading.assignment;
    const std::uint32_t seed = grading.rubric.seed;
    const TimeLimit limit(kGradingSeconds);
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

/// Grades in a worker, and returns what `render` makes of it there. If the worker crashes or
/// overruns, that is what it makes of a `grader_error`.
WorkerResult grade_and_render(const Grading& grading,
                              const std::function<WorkerResult(const Graded&)>& render,
                              const ResultViewer& before_search = {}) {
    Toolchain toolchain(grading.assignment.kit_sources());
    // Proving a cause then compiles only the file that it is in.
    toolchain.start_remembering();
    const WorkerEnd end =
        run_worker([&] { return render(grade_one(grading, toolchain, before_search)); });
    return end.fault.empty() ? end.result
                             : render({grading.result_of(grader_fault(GraderError(end.fault)))});
}

std::string patch_text(std::vector<PatchedFile> files, const fs::path& submission) {
    // It is for the folder that an archive unpacks into.
    const std::string archive = submission.filename().string() + "/";
    for (PatchedFile& file : files) {
        if (!fs::is_directory(submission) && file.exact_name.starts_with(archive)) {
            file.exact_name.erase(0, archive.size());
        }
    }
    return unified_diff(files);
}

int exit_status_for(const Result& result) {
    if (result.evidence.status == Status::grader_error) {
        return kExitGraderFailed;
    }
    return has_lost_required_points(result) ? kExitPointsLost : 0;
}

/// The places of a check's outputs in its worker's result. One that was not asked for is empty.
enum CheckOutput { kStatus, kText, kJson, kHtml, kPatch };

WorkerResult render_check(const Graded& graded, const CheckOptions& options) {
    const Result& result = graded.result;
    return {std::to_string(exit_status_for(result)),
            result_text(result, options.language, wants_colour()),
            options.json.empty() ? "" : result_json(result, options.language),
            options.html.empty() ? "" : result_html(result, options.language),
            options.patch.empty() ? "" : patch_text(graded.patch, options.submission)};
}

int deliver(const WorkerResult& outputs, const CheckOptions& options) {
    std::cout << outputs[options.json == "-" ? kJson : kText] << std::flush;
    if (!options.json.empty() && options.json != "-") {
        write_file(options.json, outputs[kJson]);
    }
    if (!options.html.empty()) {
        write_file(options.html, outputs[kHtml]);
    }
    if (!options.patch.empty()) {
        write_file(options.patch, outputs[kPatch]);
        const Text told = say(
            outputs[kPatch].empty() ? CommonMessage("patch.empty") : CommonMessage("patch.written"),
            {options.patch.string()});
        std::cerr << printable(told.in(options.language)) << "\n";
    }
    return std::stoi(outputs[kStatus]);
}

void clear_screen() {
    std::cout << (isatty(STDOUT_FILENO) != 0 ? "\x1b[H\x1b[2J" : "");
}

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

int run_check(const Assignment& assignment, const CheckOptions& options) {
    const Grading grading{assignment, options};
    if (const Hints cap = grading.rubric.hints.value_or(Hints::fix);
        !options.patch.empty() && cap != Hints::fix) {
        throw UsageError("--patch shows the answer, and the rubric's hints stop at \"" +
                         kHintNames[static_cast<size_t>(cap)] + "\"");
    }
    warn_unless_isolated();
    const auto render = [&](const Graded& graded) { return render_check(graded, options); };
    if (!options.watch) {
        return deliver(grade_and_render(grading, render), options);
    }
    const auto show_findings = [&](const Result& result) {
        if (options.json != "-") {
            clear_screen();
            std::cout << result_text(result, options.language, wants_colour()) << "\n"
                      << say("searching").in(options.language) << "\n"
                      << std::flush;
        }
    };
    for (ChangeWatch watch([&] { return paths_to_watch(options.submission); });;
         std::this_thread::sleep_for(std::chrono::milliseconds(60))) {
        if (watch.has_changed()) {
            const WorkerResult outputs = grade_and_render(grading, render, show_findings);
            clear_screen();
            deliver(outputs, options);
            std::cerr << "\n" << say("watching").in(options.language) << "\n";
        }
    }
}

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
