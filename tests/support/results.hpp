#pragma once

#include "common/grader/scoring/rubric.hpp"

namespace rasterlab {

/// Two required items of 6 and 4 points, and a bonus of 2.
inline Assignment small_assignment() {
    Assignment assignment{};
    assignment.number = 3;
    assignment.title = {"Shading", "着色"};
    assignment.keywords = {"shading", "着色"};
    assignment.items = {{"light", {"Light", "光照"}},
                        {"shadow", {"Shadow", "阴影"}},
                        {"gloss", {"Gloss", "光泽"}, true}};
    return assignment;
}

inline Rubric small_rubric() {
    Rubric rubric;
    rubric.points = {{"light", 6}, {"shadow", 4}, {"gloss", 2}};
    return rubric;
}

/// Every item passes, but those named, which fail for the finding "ITEM.wrong".
inline Evidence failing(const std::set<std::string>& items) {
    Evidence evidence;
    for (const RubricItem& item : small_assignment().items) {
        Check& check = evidence.checks.emplace_back(Check{item.id, {}});
        if (items.contains(item.id)) {
            check.lost_to = {item.id + ".wrong"};
            evidence.findings.push_back(
                {check.lost_to[0], std::string("shade(1)"), {"too dark", "太暗"}, {}, {}, "shade"});
        }
    }
    return evidence;
}

inline Result result_of(const Evidence& evidence, const Rubric& rubric = small_rubric()) {
    return score_evidence(small_assignment(), rubric, "Ann", evidence);
}

}  // namespace rasterlab
