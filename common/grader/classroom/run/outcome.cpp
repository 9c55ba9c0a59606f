#include "common/grader/classroom/run/steps.hpp"

#include <fmt/format.h>

#include "common/grader/classroom/messages.hpp"
#include "common/grader/classroom/run/feedback.hpp"
#include "common/support/strings.hpp"
#include "common/support/unicode.hpp"

namespace rasterlab {

void tell_outcome(const ClassSummary& summary, size_t compiled, const Inputs& inputs,
                  const ClassOptions& options, std::ostream& log) {
    Strings moved;
    std::map<Status, size_t> counts;
    Strings waiting;
    Strings concerns;
    const Text absent = tell_staff("wait.absent");
    for (const StudentSummary& student : summary.students) {
        ++counts[student.status];
        const std::string start = student.entrant->label + ": ";
        Strings reasons;
        for (const Gap& gap : student.gaps) {
            reasons.push_back(gap.text.in(inputs.language));
        }
        // The absent are counted in a line of their own.
        if (!reasons.empty() && !(reasons.size() == 1 && student.gaps[0].text == absent)) {
            waiting.push_back(start + join(reasons, " "));
        }
        for (const Text& concern : student.concerns) {
            concerns.push_back(start + concern.in(inputs.language));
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
    Strings tallies;
    tallies.reserve(counts.size());
    for (const auto& [status, count] : counts) {
        tallies.push_back(fmt::format("{} {}", count, status_text(status).in(inputs.language)));
    }
    const auto line = [&](const Text& text) { log << printable(text.in(inputs.language)) << "\n"; };
    line(tell_staff("outcome.tally", {summary.students.size(), join(tallies, ", "), compiled}) +
         (moved.empty() ? unmoved : tell_staff("outcome.moved", {moved.size()})));
    const auto list = [&](const Strings& items) {
        constexpr size_t kShown = 10;
        for (size_t i = 0; i < items.size() && i <= kShown; ++i) {
            line(Text("  ") +
                 (i < kShown ? Text(items[i]) : say("list.more", {items.size() - kShown})));
        }
    };
    list(moved);
    line(readiness_text(summary));
    list(waiting);
    if (summary.zeros_waiting > 0) {
        line(Text("  ") + tell_staff("outcome.zeros", {summary.zeros_waiting}));
    }
    if (!concerns.empty() || !summary.concerns.empty()) {
        line(tell_staff("label.information"));
    }
    for (const Text& concern : summary.concerns) {
        line(Text("  ") + concern);
    }
    list(concerns);
    if (!inputs.in_force.recalled.empty()) {
        line(tell_staff("outcome.recalled", {join(inputs.in_force.recalled, " ")}));
    }
    const std::string& rubric = inputs.in_force.settings.rubric;
    line(tell_staff("outcome.rubric",
                    {rubric.empty() ? tell_staff("outcome.default") : Text(rubric)}));
    if (!inputs.overrides_file.empty()) {
        line(tell_staff("outcome.overrides",
                        {inputs.overrides.size(), inputs.overrides_file.string()}));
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
