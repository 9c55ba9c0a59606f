#include "common/grader/reports/brief.hpp"

#include <algorithm>

#include "common/judging/sections.hpp"
#include "common/support/strings.hpp"

namespace rasterlab {
namespace {

/// Its message, and its place if that is told.
Text cause_in_brief(const Cause& cause) {
    Strings numbers;
    for (const QuotedLine& line : cause.lines) {
        numbers.push_back(std::to_string(line.number));
    }
    return numbers.empty()
               ? cause.message
               : say("labelled", {cause.file + ":" + join(numbers, ","), cause.message});
}

}  // namespace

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

std::string findings_text(const Result& result, const std::set<std::string>& ids,
                          Language language) {
    Strings paragraphs;
    for (const Cause& cause : result.evidence.causes) {
        if (std::ranges::any_of(cause.explains,
                                [&](const std::string& id) { return ids.contains(id); })) {
            paragraphs.push_back(cause.id + "\n" + cause_in_brief(cause).in(language));
        }
    }
    for (const Finding& finding : result.evidence.findings) {
        if (ids.contains(finding.id)) {
            paragraphs.push_back(finding.id + "\n" + finding_message(finding, language));
        }
    }
    return join(paragraphs, "\n\n");
}

}  // namespace rasterlab
