#include "assignment2/check/verdict.hpp"

#include "assignment2/judge/assess.hpp"
#include "assignment2/judge/messages.hpp"
#include "common/report/svg.hpp"
#include "common/student/child_calls.hpp"

namespace rasterlab::assignment2 {

Work work_in_child(const Project& project) {
    return work_in_handout(
        remembering([project](const std::string& function, const std::vector<Call>& calls) {
            return call_in_child(project, function, calls);
        }));
}

CheckResult check_answer(const Project& project, Language language) {
    Weights weights;
#include "assignment2/check/weights.inc"
    const Assessment assessment = assess(work_in_child(project), assignment1::kDefaultSeed);
    std::string pictures;
    for (const auto& [finding, spoils, proof] : assessment.faults) {
        if (proof && (weights.has_bonus || finding.function != kBonusFunction)) {
            pictures += "<h2>" + escape_html(tell("proof.title", {finding.id}).in(language)) +
                        "</h2>" + to_svg(*proof, language);
        }
    }
    return {score_items(tell("title"), rubric_items(), weights, "", assessment.evidence), weights,
            pictures};
}

}  // namespace rasterlab::assignment2
