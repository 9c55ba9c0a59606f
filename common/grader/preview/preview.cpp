#include "common/grader/preview/preview.hpp"
#include "common/grader/pipeline/steps.hpp"
#include "common/grader/sandbox/time_limit.hpp"
#include "common/grader/scoring/rubric.hpp"
#include "common/judging/text_report.hpp"
#include "common/support/strings.hpp"
#include "common/viewer/shell.hpp"

namespace rasterlab {
namespace {

/// As `rasterlab check` says it, so that an editor can read a compile error.
Text why_not_built(const Evidence& evidence, const fs::path& submission) {
    Result result;
    result.evidence = evidence;
    const auto in = [&](Language language) {
        TextPage page{{language, {.keeps_errors_whole = true}, folder_of_files(submission)}};
        add_doubts_and_stop(page, result);
        return trimmed(page.text);
    };
    return {in(Language::en), in(Language::zh)};
}

}  // namespace

int preview_submission(int argc, char** argv, const Assignment& assignment, Viewer& viewer,
                       const ShowSubmission& show) {
    Toolchain toolchain(assignment.kit_sources());
    fs::path path;
    Rubric rubric;
    const auto load = [&](bool wants_result) {
        const TimeLimit limit(kGradingSeconds);
        const Built built = build_submission(
            assignment, toolchain, [&] { return list_submission(path); }, {rubric.conventions});
        Loaded loaded;
        if (wants_result) {
            loaded.result = std::make_shared<const Result>(
                score_evidence(assignment, rubric, "",
                               examine_submission(assignment, toolchain, built, rubric.seed)));
        }
        loaded.obstacle =
            built.evidence.status == Status::graded
                ? show(Runner(built.callables, assignment.functions, toolchain.fast()))
                : why_not_built(built.evidence, path);
        return loaded;
    };
    Host host{assignment.title, {}, {}};
    host.weights = [&](const FlagValues& values) -> Weights {
        rubric = load_rubric(assignment, values.contains("--rubric") ? values.at("--rubric") : "");
        // A person's marks are no part of a preview.
        rubric.by_hand.clear();
        return rubric;
    };
    host.open = [&](const FlagValues& values, Language) {
        path = values.contains("PATH") ? values.at("PATH") : ".";
        if (!fs::exists(path)) {
            throw UsageError("PATH: Path does not exist: " + path.string());
        }
        return Feed{load, ChangeWatch([&] { return paths_to_watch(path); })};
    };
    host.command = "rasterlab preview PATH";
    if (assignment.number != kDefaultAssignment) {
        host.command += " --assignment " + std::to_string(assignment.number);
    }
    // `rasterlab` has read --assignment already, to choose this program.
    host.flags = {
        {"PATH",
         "",
         {"A source file, a folder or an archive; the current folder by default",
          "源文件、文件夹或压缩包，默认为当前文件夹"}},
        {"--assignment",
         "N",
         {"Which assignment, if several are there", "有多次作业时，指定第几次"}},
        {"--rubric", "FILE", {"The course's points and conventions", "课程的分值和约定"}}};
    return run_viewer(argc, argv, viewer, host);
}

}  // namespace rasterlab
