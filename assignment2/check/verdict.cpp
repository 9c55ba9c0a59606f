// This assignment's part of the self-check.
#include "common/student/verdict.hpp"
#include "assignment2/judge/assess.hpp"

namespace rasterlab::assignment2 {
namespace {

std::string proofs_html(const Faults& faults, bool has_bonus, Language language) {
    std::string pictures;
    for (const Fault& fault : faults) {
        if (fault.proof && (has_bonus || fault.finding.function != kBonusFunction)) {
            pictures += "<h2>" + escape_html(tell("proof.title", {fault.finding.id}).in(language)) +
                        "</h2>" + to_svg(*fault.proof, language);
        }
    }
    return pictures;
}

Judgement judge_fills(const Caller& call, const Weights& weights) {
    const Assessment assessment =
        assess(work_in_handout(remembering(call)), matrices::kDefaultSeed);
    return {assessment.evidence,
            {proofs_html(assessment.faults, weights.has_bonus, Language::en),
             proofs_html(assessment.faults, weights.has_bonus, Language::zh)}};
}

}  // namespace

SelfCheck self_check() {
    return {tell("title"), rubric_items(), steps(), finding_words(), judge_fills};
}

}  // namespace rasterlab::assignment2
