#include <algorithm>

#include "assignment1/page/verdict.hpp"
#include "common/grader/repair/matrices/propose.hpp"
#include "common/grader/repair/quoting.hpp"

namespace rasterlab::assignment1 {

std::vector<Cause> search_causes(const Reading& reading, const Evidence& evidence) {
    const Sources sources = {reading.source.get()};
    // A repair that fails when it is read again is dropped, and the rest are tried without it.
    for (auto functions = evidence.measured; has(functions, true, &repair::Measured::is_sought);) {
        const repair::Proposal proposal = matrices::propose(sources, functions, {});
        const Reading repaired =
            read_answer(patched_text(reading.source->code.text, 0, proposal.fix));
        const std::vector<Finding> left = judge_reading(repaired).findings;
        const repair::ProposedCause* failed =
            first_where(proposal.causes, [&](const repair::ProposedCause& one) {
                return has(left, one.function, &Finding::function);
            });
        if (failed == nullptr) {
            std::vector<Cause> causes;
            causes.reserve(proposal.causes.size());
            for (const repair::ProposedCause& proposed : proposal.causes) {
                causes.push_back(quoted_cause(sources, proposed));
            }
            return causes;
        }
        std::ranges::find(functions, failed->function, &repair::Measured::function)->is_sought =
            false;
    }
    return {};
}

}  // namespace rasterlab::assignment1
