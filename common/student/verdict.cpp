#include "common/student/verdict.hpp"

#include "common/student/answer_file.hpp"
#include "common/student/building.hpp"
#include "common/support/strings.hpp"

namespace rasterlab {
namespace {

std::shared_ptr<const Result> scored(const Project& project, const Evidence& evidence) {
    const SelfCheck check = project.self_check();
    Result result =
        score_items(check.title, check.items, read_weights(project.weights), "", evidence);
    result.steps = check.steps;
    result.finding_words = check.finding_words;
    return std::make_shared<const Result>(std::move(result));
}

CheckResult judge_with(const Project& project, const std::vector<CompilerMessage>& warnings) {
    const SelfCheck check = project.self_check();
    Judgement judgement = check.judge(child_caller(project), read_weights(project.weights));
    Strings functions;
    for (const Step& step : check.steps) {
        functions.push_back(step.function);
    }
    add_places(judgement.evidence, functions, fs::path(project.answer).filename().string(),
               with_unix_line_ends(read_file(project.answer)));
    judgement.evidence.warnings = warnings;
    return {scored(project, judgement.evidence), judgement.pictures};
}

}  // namespace

CheckResult judge_answer(const Project& project) {
    return judge_with(project, {});
}

CheckResult build_and_judge(const Project& project) {
    CheckResult verdict;
    while (verdict.stamp != save_stamp(project)) {
        const std::string stamp = save_stamp(project);
        const Evidence built = build_answer(project, stamp);
        verdict = built.status == Status::graded ? judge_with(project, built.warnings)
                                                 : CheckResult{scored(project, built)};
        verdict.stamp = stamp;
    }
    return verdict;
}

}  // namespace rasterlab
