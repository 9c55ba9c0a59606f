#include "common/classroom/outcome.hpp"

#include <fmt/format.h>

#include "common/text/strings.hpp"
#include "common/text/unicode.hpp"

namespace rasterlab {

void tell_outcome(const ClassSummary& summary, const Inputs& inputs, const ClassOptions& options,
                  std::ostream& log) {
    size_t compiled = 0;
    std::vector<std::string> moved;
    std::map<Status, size_t> counts;
    std::vector<std::string> concerns;
    std::vector<std::string> absences;
    for (const Mark& mark : summary.marks) {
        ++counts[mark.status];
        compiled += mark.was_compiled ? 1 : 0;
        const auto before = inputs.record.scores.find(mark.entrant->label);
        if (before != inputs.record.scores.end() && mark.score != before->second) {
            moved.push_back(fmt::format("{}: {} -> {}", mark.entrant->label,
                                        short_number(before->second),
                                        mark.score ? short_number(*mark.score) : "-"));
        }
        std::vector<std::string>& list = mark.entrant->attempts == 0 ? absences : concerns;
        if (mark.status != Status::graded && !mark.override_reason) {
            list.push_back(mark.entrant->label + ": " + status_name(mark.status));
        }
        for (const Text& concern : mark.concerns) {
            list.push_back(mark.entrant->label + ": " + concern.in(inputs.language));
        }
    }
    std::vector<std::string> tallies;
    tallies.reserve(counts.size());
    for (const auto& [status, count] : counts) {
        tallies.push_back(fmt::format("{} {}", count, status_name(status)));
    }
    const auto line = [&](const Text& text) { log << printable(text.in(inputs.language)) << "\n"; };
    line(say("outcome.tally", {std::to_string(summary.marks.size()), join(tallies, ", "),
                               std::to_string(compiled)}) +
         (moved.empty() ? Text() : say("outcome.moved", {std::to_string(moved.size())})));
    concerns.insert(concerns.end(), absences.begin(), absences.end());
    for (const std::vector<std::string>& list : {moved, concerns}) {
        constexpr size_t kShown = 10;
        for (size_t i = 0; i < list.size() && i <= kShown; ++i) {
            line(Text("  ") + (i < kShown
                                   ? Text(list[i])
                                   : say("outcome.more", {std::to_string(list.size() - kShown)})));
        }
    }
    for (const Text& concern : summary.concerns) {
        line(concern);
    }
    if (!inputs.in_force.recalled.empty()) {
        line(say("outcome.recalled", {join(inputs.in_force.recalled, " ")}));
    }
    const std::string& rubric = inputs.in_force.settings.rubric;
    line(say("outcome.rubric", {rubric.empty() ? say("outcome.default") : Text(rubric)}));
    if (!inputs.overrides_file.empty()) {
        line(say("outcome.overrides",
                 {std::to_string(inputs.overrides.size()), inputs.overrides_file.string()}));
    }
    line(say("outcome.overview", {(options.out / "index.html").string()}));
    line(say("outcome.grades", {(options.out / "grades.csv").string()}));
    line(say("outcome.reports", {(options.out / "students").string()}));
    if (inputs.has_upload()) {
        line(say("outcome.upload", {(options.out / inputs.gradebook->file_name).string()}));
    }
}

}  // namespace rasterlab
