// This assignment's part of the self-check.
#include "common/student/verdict.hpp"
#include "assignment2/judge/assess.hpp"

namespace rasterlab::assignment2 {

CheckResult check_answer(const Project& project, const Weights& weights) {
    const Assessment assessment =
        assess(work_in_handout(remembering(child_caller(project))), matrices::kDefaultSeed);
    const Language language = language_of_locale();
    std::string pictures;
    for (const Fault& fault : assessment.faults) {
        if (fault.proof && (weights.has_bonus || fault.finding.function != kBonusFunction)) {
            pictures += "<h2>" + escape_html(tell("proof.title", {fault.finding.id}).in(language)) +
                        "</h2>" + to_svg(*fault.proof, language);
        }
    }
    return {score_items(tell("title"), rubric_items(), weights, "", assessment.evidence), pictures};
}

}  // namespace rasterlab::assignment2
