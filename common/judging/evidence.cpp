#include "common/judging/evidence.hpp"

#include <algorithm>
#include <array>

#include "common/support/strings.hpp"
#include "common/support/unicode.hpp"

namespace rasterlab {

std::string status_name(Status status) {
    return std::array{"graded",    "compile_error", "no_submission",
                      "ambiguous", "rejected",      "grader_error"}
        .at(static_cast<size_t>(status));
}

Text status_text(Status status) {
    return std::array{say("status.graded"),        say("status.compile_error"),
                      say("status.no_submission"), say("status.ambiguous"),
                      say("status.rejected"),      say("status.grader_error")}
        .at(static_cast<size_t>(status));
}

std::string particulars(const Evidence& evidence) {
    return evidence.status == Status::ambiguous ? join(evidence.files, "\n") : evidence.log;
}

std::string shown_code(const std::string& code) {
    return abridged(join(split(code, '\t'), "    "), 120);
}

QuotedLine quote_line(const std::string& text, size_t line, std::optional<size_t> byte) {
    const std::string code = line_in(text, line);
    const std::string before = code.substr(0, byte.value_or(code.find_first_not_of(" \t")));
    const std::string rest = code.substr(before.size());
    const std::string marked = byte ? std::string(first_letter(rest)) : rest;
    return {line,
            {shown_code(before), marked.empty() ? " " : shown_code(marked),
             shown_code(rest.substr(marked.size()))},
            count_characters(before) + 1};
}

void place_findings(Evidence& evidence) {
    for (Finding& finding : evidence.findings) {
        const WrittenFunction* function =
            first_where(evidence.functions,
                        [&](const WrittenFunction& one) { return one.name == finding.function; });
        finding.place = function != nullptr ? function->place : SourcePlace();
        finding.is_to_do = finding.does_nothing && (function == nullptr || function->is_stub);
        if (finding.is_to_do && function != nullptr) {
            finding.hint = say("step.unwritten", {finding.function});
        }
    }
}

bool is_explained(const std::string& finding, const std::vector<Cause>& causes) {
    return first_where(causes, [&](const Cause& cause) { return has(cause.explains, finding); }) !=
           nullptr;
}

bool was_refused(const Evidence& evidence) {
    return has(evidence.notes, "refused", &Note::id);
}

Evidence grader_fault(const std::exception& error) {
    const bool is_memory = dynamic_cast<const std::bad_alloc*>(&error) != nullptr;
    return {Status::grader_error, say("grader_error"),
            is_memory ? "the grader ran out of memory; see `ulimit -v`"
                      : printable(error.what(), true)};
}

}  // namespace rasterlab
