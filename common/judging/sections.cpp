#include "common/judging/sections.hpp"

#include <algorithm>

#include "common/support/strings.hpp"

namespace rasterlab {

std::vector<Section> sections_of(const Evidence& evidence) {
    std::vector<Section> sections;
    for (const Cause& cause : evidence.causes) {
        sections.push_back({&cause, {}});
    }
    sections.push_back({nullptr, {}});
    for (const Finding& finding : evidence.findings) {
        std::ranges::find_if(sections, [&](const Section& section) {
            return section.cause == nullptr || has(section.cause->explains, finding.id);
        })->findings.push_back(&finding);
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

Text cause_in_brief(const Cause& cause) {
    Strings numbers;
    for (const QuotedLine& line : cause.lines) {
        numbers.push_back(std::to_string(line.number));
    }
    return numbers.empty()
               ? cause.message
               : say("labelled", {cause.file + ":" + join(numbers, ","), cause.message});
}

Text feedback_in_brief(const Evidence& evidence) {
    Text feedback;
    for (const auto& [cause, findings] : sections_of(evidence)) {
        if (cause != nullptr) {
            const std::string label =
                cause->explains.empty() ? cause->id : join(cause->explains, ", ");
            feedback = feedback + say("labelled", {label, cause_in_brief(*cause)}) + Text(" ");
        }
        for (const Finding* finding : findings) {
            feedback = finding->hint.empty()
                           ? feedback
                           : feedback + say("labelled", {finding->id, finding->hint}) + Text(" ");
        }
    }
    return feedback;
}

}  // namespace rasterlab
