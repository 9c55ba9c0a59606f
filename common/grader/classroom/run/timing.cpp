#include "common/grader/classroom/run/steps.hpp"

#include <algorithm>

namespace rasterlab {
namespace {

/// Whether Moodle's worksheet and the download are about the same submission. Work and its date
/// change together, so if only one has since the last run, one of the two exports is old.
bool is_current(const WorksheetRow& row, const std::string& digest, const Standing& last_run) {
    if (row.hand_in == HandIn::nothing || !row.last_modified) {
        return false;
    }
    // These texts sort as their dates do.
    const std::string date = moment_text(*row.last_modified);
    return last_run.date.empty() ||
           (digest == last_run.dated_work ? date == last_run.date : date > last_run.date);
}

LateMark mark_for(bool is_late, const Inputs& inputs) {
    const LateMark otherwise =
        inputs.platform_has_deadline ? LateMark::on_time : LateMark::unmarked;
    return is_late ? LateMark::late : otherwise;
}

Timing worksheet_timing(const WorksheetRow& row, const Inputs& inputs, const std::string& digest,
                        const Standing& last_run) {
    if (!row.is_understood || (!row.last_modified && row.hand_in != HandIn::nothing)) {
        return {.doubt_of_export = LateDoubt::unread_export};
    }
    if (!is_current(row, digest, last_run)) {
        return {.doubt_of_export = LateDoubt::old_export};
    }
    // Under a draft, "overdue" counts up to the day of the export.
    if (row.hand_in == HandIn::draft) {
        return {.submitted = row.last_modified, .platforms_deadline = row.deadline};
    }
    return {
        row.last_modified, {}, mark_for(row.is_past_due, inputs), row.past_due_by, row.deadline};
}

Timing platforms_timing(const Entrant& entrant, const Inputs& inputs, const std::string& digest) {
    if (entrant.attempts == 0) {
        return {};
    }
    if (entrant.worksheet) {
        return worksheet_timing(*entrant.worksheet, inputs, digest,
                                inputs.record.standing_of(entrant.label));
    }
    const bool is_marked =
        inputs.download.platform == Platform::canvas && !entrant.entry.id.empty();
    return {
        entrant.submitted, {}, is_marked ? mark_for(entrant.is_late, inputs) : LateMark::unsaid};
}

}  // namespace

bool shows_deadline(const std::vector<Entrant>& entrants) {
    return std::ranges::any_of(entrants, [](const Entrant& one) {
        return one.is_late ||
               (one.worksheet && (one.worksheet->is_past_due || one.worksheet->deadline));
    });
}

void remember_date(const Entrant& entrant, const std::string& digest, Standing& standing) {
    const std::optional<WorksheetRow>& row = entrant.worksheet;
    if (entrant.attempts > 0 && row && row->last_modified && is_current(*row, digest, standing)) {
        standing.dated_work = digest;
        standing.date = moment_text(*row->last_modified);
    }
}

Lateness lateness_for(const Entrant& entrant, const Inputs& inputs, const MarksRow& marks,
                      const std::string& digest) {
    if (marks.is_on_time) {
        return {};
    }
    Timing timing = platforms_timing(entrant, inputs, digest);
    timing.extension = marks.extension;
    if (marks.submitted) {
        timing.submitted = marks.submitted;
        timing.doubt_of_export = LateDoubt::none;
    }
    return lateness_of(inputs.rubric, timing);
}

}  // namespace rasterlab
