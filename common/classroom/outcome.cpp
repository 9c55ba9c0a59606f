#include "common/classroom/outcome.hpp"

#include <fmt/format.h>

#include "common/classroom/feedback.hpp"
#include "common/classroom/messages.hpp"
#include "common/text/strings.hpp"
#include "common/text/unicode.hpp"

namespace rasterlab {

void tell_outcome(const ClassSummary& summary, size_t compiled, const Inputs& inputs,
                  const ClassOptions& options, std::ostream& log) {
    std::vector<std::string> moved;
    std::map<Status, size_t> counts;
    std::vector<std::string> concerns;
    std::vector<std::string> absences;
    for (const Mark& mark : summary.marks) {
        ++counts[mark.status];
        std::vector<std::string>& list = mark.entrant->attempts == 0 ? absences : concerns;
        if (mark.status != Status::graded && !mark.override_reason) {
            list.push_back(mark.entrant->label + ": " +
                           status_text(mark.status).in(inputs.language));
        }
        for (const Text& concern : mark.concerns) {
            list.push_back(mark.entrant->label + ": " + concern.in(inputs.language));
        }
    }
    const auto shown = [](const std::optional<double>& score) {
        return score ? short_number(*score) : "-";
    };
    for (const auto& [student, before, after, why] : summary.changes) {
        moved.push_back(fmt::format("{}: {} -> {} ({})", student, shown(before), shown(after),
                                    why.in(inputs.language)));
    }
    const Text unmoved = inputs.record.scores.empty() ? Text() : tell_staff("outcome.unmoved");
    std::vector<std::string> tallies;
    tallies.reserve(counts.size());
    for (const auto& [status, count] : counts) {
        tallies.push_back(fmt::format("{} {}", count, status_text(status).in(inputs.language)));
    }
    const auto line = [&](const Text& text) { log << printable(text.in(inputs.language)) << "\n"; };
    line(tell_staff("outcome.tally", {std::to_string(summary.marks.size()), join(tallies, ", "),
                                      std::to_string(compiled)}) +
         (moved.empty() ? unmoved : tell_staff("outcome.moved", {std::to_string(moved.size())})));
    concerns.insert(concerns.end(), absences.begin(), absences.end());
    for (const std::vector<std::string>& list : {moved, concerns}) {
        constexpr size_t kShown = 10;
        for (size_t i = 0; i < list.size() && i <= kShown; ++i) {
            line(Text("  ") + (i < kShown
                                   ? Text(list[i])
                                   : say("list.more", {std::to_string(list.size() - kShown)})));
        }
    }
    for (const Text& concern : summary.concerns) {
        line(concern);
    }
    if (!inputs.in_force.recalled.empty()) {
        line(tell_staff("outcome.recalled", {join(inputs.in_force.recalled, " ")}));
    }
    const std::string& rubric = inputs.in_force.settings.rubric;
    line(tell_staff("outcome.rubric",
                    {rubric.empty() ? tell_staff("outcome.default") : Text(rubric)}));
    if (!inputs.overrides_file.empty()) {
        line(tell_staff("outcome.overrides",
                        {std::to_string(inputs.overrides.size()), inputs.overrides_file.string()}));
    }
    line(tell_staff("outcome.overview", {(options.out / "index.html").string()}));
    line(tell_staff("outcome.grades", {(options.out / "grades.csv").string()}));
    line(tell_staff("outcome.reports", {(options.out / "students").string()}));
    line(tell_staff(
        "outcome.marks",
        {(inputs.marks.file.empty() ? options.out / kMarksFile : inputs.marks.file).string()}));
    if (!moved.empty()) {
        line(tell_staff("outcome.changes", {(options.out / kChangesFile).string()}));
    }
    line(tell_staff("outcome.feedback", {(options.out / kFeedbackFile).string()}));
    if (inputs.has_upload()) {
        line(tell_staff("outcome.upload", {(options.out / inputs.gradebook->file_name).string()}));
    }
}

}  // namespace rasterlab
