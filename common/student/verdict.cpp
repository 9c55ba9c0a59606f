#include "common/student/verdict.hpp"

#include "common/student/answer_file.hpp"
#include "common/student/building.hpp"
#include "common/support/strings.hpp"

namespace rasterlab {
namespace {

Result scored(const Project& project, const Evidence& evidence) {
    const SelfCheck check = project.self_check();
    Result result =
        score_items(check.title, check.items, read_weights(project.weights), "", evidence);
    result.steps = check.steps;
    result.finding_words = check.finding_words;
    return result;
}

}  // namespace

CheckResult judge_answer(const Project& project) {
    const SelfCheck check = project.self_check();
    Judgement judgement = check.judge(child_caller(project), read_weights(project.weights));
    Strings functions;
    for (const Step& step : check.steps) {
        functions.push_back(step.function);
    }
    add_places(judgement.evidence, functions, fs::path(project.answer).filename().string(),
               with_unix_line_ends(read_file(project.answer)));
    return {scored(project, judgement.evidence), judgement.pictures};
}

CheckResult build_and_judge(const Project& project) {
    const Evidence built = build_answer(project);
    if (built.status != Status::graded) {
        return {scored(project, built)};
    }
    CheckResult verdict = judge_answer(project);
    verdict.result.evidence.warnings = built.warnings;
    return verdict;
}

}  // namespace rasterlab
