#include "common/student/verdict.hpp"

#include "common/student/answer_file.hpp"
#include "common/student/building.hpp"
#include "common/support/strings.hpp"

namespace rasterlab {
namespace {

/// `evidence` is that of the build. If that succeeded, the code is judged.
CheckResult verdict_on(Evidence evidence, const Project& project) {
    const SelfCheck check = project.self_check();
    const Weights weights = read_weights(project.weights);
    Text pictures;
    if (evidence.status == Status::graded) {
        Judgement judgement = check.judge(child_caller(project), weights);
        judgement.evidence.warnings = evidence.warnings;
        evidence = judgement.evidence;
        pictures = judgement.pictures;
        add_places(evidence, check.steps, fs::path(project.answer).filename().string(),
                   answer_text(project));
    }
    Result result = score_items(check.title, check.items, weights, "", evidence);
    result.steps = check.steps;
    result.finding_words = check.finding_words;
    return {std::make_shared<const Result>(std::move(result)), pictures};
}

}  // namespace

CheckResult judge_answer(const Project& project) {
    return verdict_on({}, project);
}

CheckResult build_and_judge(const Project& project) {
    CheckResult verdict;
    while (verdict.stamp != save_stamp(project)) {
        const std::string stamp = save_stamp(project);
        verdict = verdict_on(build_answer(project, stamp), project);
        verdict.stamp = stamp;
    }
    return verdict;
}

}  // namespace rasterlab
