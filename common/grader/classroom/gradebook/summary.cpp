#include "common/grader/classroom/gradebook/summary.hpp"

#include <algorithm>

#include "common/grader/classroom/messages.hpp"
#include "common/support/strings.hpp"

namespace rasterlab {

void ClassSummary::mention_once(const Text& concern) {
    if (!has(concerns, concern)) {
        concerns.push_back(concern);
    }
}

Text readiness_text(const ClassSummary& summary) {
    const size_t ready = std::ranges::count_if(summary.students, &StudentSummary::is_ready);
    const size_t left = std::ranges::count_if(summary.students, &StudentSummary::is_left);
    return tell_staff("class.ready", {ready, summary.students.size() - ready - left}) +
           (left > 0 ? tell_staff("class.left", {left}) : Text());
}

Text status_for_staff(Status status) {
    return std::array{tell_staff("status.graded"),        tell_staff("status.compile_error"),
                      tell_staff("status.no_submission"), tell_staff("status.ambiguous"),
                      tell_staff("status.rejected"),      tell_staff("status.grader_error")}
        .at(static_cast<size_t>(status));
}

std::string report_path(const StudentSummary& student) {
    return student_folder(*student.entrant) + "/report.html";
}

std::string grades_csv(const ClassSummary& summary) {
    std::vector<Row> rows = {{"student", "id", "score", "max_score", "status", "late"}};
    for (const RubricItem& item : summary.items) {
        rows[0].push_back(item.id);
    }
    rows[0].insert(rows[0].end(), {"findings", "override", "attention", "report"});
    const bool has_remarks =
        std::ranges::any_of(summary.students, [](const StudentSummary& student) {
            return student.hand.adjust != 0 || !student.hand.comment.empty();
        });
    if (has_remarks) {
        rows[0].insert(rows[0].end(), {"adjust", "comment"});
    }
    for (const StudentSummary& student : summary.students) {
        Row& row = rows.emplace_back(
            Row{student.entrant->label, student.entrant->id,
                student.score ? short_number(*student.score) : "", short_number(summary.max_score),
                status_name(student.status), student.is_late ? "yes" : ""});
        for (const std::optional<double>& points : student.item_points) {
            row.push_back(points ? short_number(*points) : "");
        }
        Row concerns;
        for (const Gap& gap : student.gaps) {
            concerns.push_back(gap.text.en);
        }
        for (const Text& concern : student.concerns) {
            concerns.push_back(concern.en);
        }
        row.insert(row.end(), {join(student.findings, " "), student.override_reason.value_or(""),
                               join(concerns, " "), report_path(student)});
        if (has_remarks) {
            row.insert(row.end(),
                       {student.hand.adjust != 0 ? short_number(student.hand.adjust) : "",
                        student.hand.comment});
        }
    }
    return "\xEF\xBB\xBF" + csv_text(rows);
}

}  // namespace rasterlab
