#include "common/grader/pipeline/verdicts.hpp"

#include <set>

namespace rasterlab {

void require_consistent(const Assignment& assignment, const Evidence& evidence) {
    using Names = std::set<std::string>;
    Names items;
    Names checked;
    Names found;
    Names charged;
    for (const RubricItem& item : assignment.items) {
        items.insert(item.id);
    }
    for (const Check& check : evidence.checks) {
        checked.insert(check.item);
        charged.insert(check.lost_to.begin(), check.lost_to.end());
    }
    for (const Finding& finding : evidence.findings) {
        found.insert(finding.id);
    }
    const auto require_within = [&](const Names& some, const Names& all, const char* otherwise) {
        for (const std::string& name : some) {
            if (!all.contains(name)) {
                throw GraderError("the evidence of " + assignment.folder.string() +
                                  " is at fault: \"" + name + "\" " + otherwise);
            }
        }
    };
    require_within(checked, items, "has a check, but is not among the items");
    require_within(items, checked, "is an item with no check. One that passes needs a check too");
    require_within(found, {assignment.finding_ids.begin(), assignment.finding_ids.end()},
                   "is not among the finding_ids");
    require_within(charged, found, "fails a check, but is not among the findings");
    require_within(found, charged, "is a finding that fails no check");
}

}  // namespace rasterlab
