#include "common/judging/evidence.hpp"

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
