#include "common/classroom/summary.hpp"

#include <algorithm>

#include "common/classroom/messages.hpp"
#include "common/text/strings.hpp"

namespace rasterlab {

void ClassSummary::mention_once(const Text& concern) {
    if (std::ranges::count(concerns, concern) == 0) {
        concerns.push_back(concern);
    }
}

Text readiness_text(const ClassSummary& summary) {
    const size_t ready = std::ranges::count_if(summary.marks, &Mark::is_ready);
    const size_t left = std::ranges::count_if(summary.marks, &Mark::is_left);
    return tell_staff("class.ready", {std::to_string(ready),
                                      std::to_string(summary.marks.size() - ready - left)}) +
           (left > 0 ? tell_staff("class.left", {std::to_string(left)}) : Text());
}

Text status_for_staff(Status status) {
    return tell_staff("status." + status_name(status));
}

std::string report_path(const Mark& mark) {
    return student_folder(*mark.entrant) + "/report.html";
}

std::string grades_csv(const ClassSummary& summary) {
    std::vector<Row> rows = {{"student", "id", "score", "max_score", "status", "late"}};
    for (const RubricItem& item : summary.items) {
        rows[0].push_back(item.id);
    }
    rows[0].insert(rows[0].end(), {"findings", "override", "attention", "report"});
    const bool has_remarks = std::any_of(
        summary.marks.begin(), summary.marks.end(),
        [](const Mark& mark) { return mark.hand.adjust != 0 || !mark.hand.comment.empty(); });
    if (has_remarks) {
        rows[0].insert(rows[0].end(), {"adjust", "comment"});
    }
    for (const Mark& mark : summary.marks) {
        Row& row = rows.emplace_back(Row{
            mark.entrant->label, mark.entrant->id, mark.score ? short_number(*mark.score) : "",
            short_number(summary.max_score), status_name(mark.status), mark.is_late ? "yes" : ""});
        for (const std::optional<double>& points : mark.item_points) {
            row.push_back(points ? short_number(*points) : "");
        }
        Row concerns;
        for (const Gap& gap : mark.gaps) {
            concerns.push_back(gap.text.en);
        }
        for (const Text& concern : mark.concerns) {
            concerns.push_back(concern.en);
        }
        row.insert(row.end(), {join(mark.findings, " "), mark.override_reason.value_or(""),
                               join(concerns, " "), report_path(mark)});
        if (has_remarks) {
            row.insert(row.end(), {mark.hand.adjust != 0 ? short_number(mark.hand.adjust) : "",
                                   mark.hand.comment});
        }
    }
    return "\xEF\xBB\xBF" + csv_text(rows);
}

}  // namespace rasterlab
