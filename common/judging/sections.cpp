#include "common/judging/sections.hpp"

#include <algorithm>

#include "common/support/strings.hpp"

namespace rasterlab {

std::vector<Section> sections_of(const Evidence& evidence) {
    std::vector<Section> sections;
    for (const Cause& cause : evidence.causes) {
        sections.push_back({&cause, {}});
    }
    for (const Finding& finding : evidence.findings) {
        const auto explaining = std::ranges::find_if(sections, [&](const Section& section) {
            return section.cause != nullptr && has(section.cause->explains, finding.id);
        });
        if (explaining == sections.end()) {
            sections.push_back({nullptr, {&finding}});
        } else {
            explaining->findings.push_back(&finding);
        }
    }
    return sections;
}

Text remarks_on(const Section& section, const Evidence& evidence) {
    const Cause& cause = *section.cause;
    Text remarks;
    const auto add = [&](const Text& remark) {
        remarks = remarks.empty() ? remark : say("sentences", {remarks, remark});
    };
    Strings shared = cause.explains;
    for (const Finding* finding : section.findings) {
        std::erase(shared, finding->id);
    }
    if (!cause.together_with.empty()) {
        add(say("cause.together", {join(cause.together_with, ", ")}));
    } else if (cause.explains.empty()) {
        add(say("cause.hidden"));
    }
    if (!shared.empty()) {
        add(say("cause.shares", {join(shared, ", ")}));
    }
    if (!cause.uncovers.empty()) {
        add(say("cause.uncovers", {join(cause.uncovers, ", ")}));
    }
    const auto is_sibling = [&](const Cause& other) {
        return other.verified && other.function == cause.function;
    };
    const auto last = std::find_if(evidence.causes.rbegin(), evidence.causes.rend(), is_sibling);
    if (cause.leaves_others && &*last == &cause) {
        add(say("cause.cures_its_own"));
    } else if (cause.verified && &*last == &cause) {
        const auto count = std::ranges::count_if(evidence.causes, is_sibling);
        add(say(count == 1 ? CommonMessage("cause.verified") : CommonMessage("cause.all_verified"),
                {cause.function, count}));
    }
    return remarks;
}

Text finding_title(const std::string& id, const std::map<std::string, Text>& words) {
    const auto in_words = [&](const std::string& part) {
        return words.contains(part) ? words.at(part) : Text(part);
    };
    const Strings parts = split(id, '.');
    return parts.size() == 2 ? say("labelled", {in_words(parts[0]), in_words(parts[1])}) : Text(id);
}

Text title_of(const Finding& finding, const Result& result) {
    if (const Step* step = step_of(finding, result); step != nullptr && finding.is_to_do) {
        return say("labelled", {say("step.to_do"), step->title});
    }
    return finding_title(finding.id, result.finding_words) +
           (result.waived.contains(finding.id) ? say("waived") : Text());
}

const Step* step_of(const Finding& finding, const Result& result) {
    return first_where(result.steps,
                       [&](const Step& one) { return one.is_about(finding.function); });
}

Severity severity_of(const Finding& finding, const Result& result) {
    if (finding.is_to_do || result.waived.contains(finding.id)) {
        return Severity::note;
    }
    const auto costs = [&](bool is_bonus) {
        return first_where(result.items, [&](const ItemScore& score) {
                   return score.item.is_bonus == is_bonus && score.lost_to.contains(finding.id);
               }) != nullptr;
    };
    return costs(true) && !costs(false) ? Severity::warning : Severity::error;
}

Severity severity_of(const Section& section, const Result& result) {
    const Cause* cause = section.cause;
    Severity worst = Severity::note;
    for (const Finding& finding : result.evidence.findings) {
        // A cause that another one hides ranks as its function's findings do.
        const bool is_behind_it =
            cause != nullptr && (cause->explains.empty() ? cause->function == finding.function
                                                         : has(cause->explains, finding.id));
        if (is_behind_it || has(section.findings, &finding)) {
            worst = std::max(worst, severity_of(finding, result));
        }
    }
    return worst;
}

}  // namespace rasterlab
