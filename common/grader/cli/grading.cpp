#include "common/grader/cli/grading.hpp"

#include "common/grader/causes/causes.hpp"
#include "common/grader/sandbox/time_limit.hpp"
#include "common/support/unicode.hpp"

namespace rasterlab {
namespace {

std::string student_name(const fs::path& submission) {
    const std::string name = fs::weakly_canonical(submission).filename();
    return printable(kind_of(name) == FileKind::archive ? stem_of(name) : name);
}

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

}  // namespace

Result Grading::result_of(const Evidence& evidence) const {
    return score_evidence(assignment, rubric, student_name(options.submission),
                          as_told(evidence, hints), lateness);
}

WorkerResult grade_and_render(const Grading& grading,
                              const std::function<WorkerResult(const Graded&)>& render,
                              const ResultViewer& before_search) {
    Toolchain toolchain(grading.assignment.kit_sources());
    // Proving a cause then compiles only the file that it is in.
    toolchain.start_remembering();
    const WorkerEnd end =
        run_worker([&] { return render(grade_one(grading, toolchain, before_search)); });
    return end.fault.empty() ? end.result
                             : render({grading.result_of(grader_fault(GraderError(end.fault)))});
}

}  // namespace rasterlab
