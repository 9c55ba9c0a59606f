#include "common/grader/classroom/run/rulings.hpp"

#include "common/grader/base/digest.hpp"
#include "common/grader/classroom/messages.hpp"
#include "common/support/strings.hpp"

namespace rasterlab {
namespace {

/// How the record knows a decision in marks.csv.
struct DecisionKey {
    /// It stays the same when a spreadsheet respells the row.
    std::string lasting;
    /// A record may still have it by the cells' exact text.
    std::string recorded;
};

DecisionKey key_of(const Entrant& entrant, const MarksRow& marks, const Record& record,
                   const std::string& what, const std::string& exactly) {
    const std::string lasting = sha256_hex(join({entrant.label, what, marks.checked}, "\n"));
    return {lasting,
            record.overrides.contains(lasting)
                ? lasting
                : sha256_hex(join({entrant.label, exactly, marks.checked_as_typed}, "\n"))};
}

std::string points_by_hand(const StaffAdditions& hand) {
    std::string points = hand.adjust != 0 ? short_number(hand.adjust) : "";
    for (const auto& [item, mark] : hand.points) {
        points += " " + item + " " + short_number(mark);
    }
    return points;
}

/// A spreadsheet drops the seconds.
std::string submitted_to_the_minute(const MarksRow& marks) {
    using namespace std::chrono;
    if (marks.is_on_time || !marks.submitted) {
        return marks.cells.at("submitted");
    }
    return std::to_string(
        seconds(floor<minutes>(marks.submitted->in_utc().time_since_epoch())).count());
}

}  // namespace

Rulings rulings_about(const Entrant& entrant, const Inputs& inputs, const std::string& digest,
                      const std::string& strays, double max_score) {
    Rulings rulings{inputs.marks_of(entrant)};
    MarksRow& marks = rulings.marks;
    const Record& record = inputs.record;
    const auto has_lapsed = [&](const DecisionKey& key, const std::string& present) {
        rulings.meant_for[key.lasting] = submissions_meant(key.recorded, entrant, record, present);
        return is_stale(key.recorded, entrant, record, present);
    };
    const auto cell_has_lapsed = [&](const std::string& what) {
        return has_lapsed(key_of(entrant, marks, record, what, what), digest);
    };
    const auto drop = [&](const std::string& heading) {
        rulings.notes.push_back(
            {"stale_mark", tell_staff("note.stale_mark", {heading}), Doubt::always});
        marks.cells.erase(heading);
    };
    if (const auto found = inputs.overrides.find(entrant.label); found != inputs.overrides.end()) {
        const Override& override = found->second;
        // Points mean something else once the rubric has another total.
        const std::string scale = override.row + "\nout of";
        const std::string out_of = rulings.meant_for[scale] =
            record.overrides.contains(scale) ? record.overrides.at(scale) : short_number(max_score);
        if (has_lapsed({override.row, override.row}, entrant.attempts == 0 ? strays : digest)) {
            rulings.notes.push_back(
                {"stale_override",
                 tell_staff("note.stale_override", {short_number(override.points)}),
                 Doubt::always});
        } else if (out_of != short_number(max_score)) {
            rulings.notes.push_back(
                {"stale_override",
                 tell_staff("note.override_out_of",
                            {short_number(override.points), out_of, short_number(max_score)}),
                 Doubt::always});
        } else {
            rulings.override = &override;
        }
    }
    if (marks.cells.contains("file") && cell_has_lapsed("file " + marks.cells.at("file"))) {
        drop("file");
    }
    if (marks.keeps_cell && cell_has_lapsed("keep")) {
        drop("gradebook");
        marks.keeps_cell = false;
    }
    if (!marks.grade_to_replace.empty()) {
        // If a later export has that grade too, somebody may have put it back.
        const std::string what = "replace " + marks.grade_to_replace;
        const std::string key = key_of(entrant, marks, record, what, what).lasting;
        rulings.is_replace_spent =
            record.overrides.contains(key) && record.overrides.at(key) != inputs.gradebook_digest;
        rulings.meant_for[key] = rulings.is_replace_spent ? "spent" : inputs.gradebook_digest;
    }
    if (marks.cells.contains("submitted")) {
        const DecisionKey key =
            key_of(entrant, marks, record, "submitted " + submitted_to_the_minute(marks),
                   "submitted " + marks.cells.at("submitted"));
        // A time is written down with the new download in hand, often before it has been graded.
        rulings.meant_for[key.lasting] =
            record.overrides.contains(key.recorded) ? record.overrides.at(key.recorded) : digest;
        if (rulings.meant_for[key.lasting] != digest) {
            drop("submitted");
            marks.submitted.reset();
            marks.is_on_time = false;
        }
    }
    if (const std::string points = points_by_hand(marks.hand);
        !points.empty() && cell_has_lapsed(points)) {
        rulings.concerns.push_back(tell_staff("attention.marks_are_older"));
    }
    return rulings;
}

}  // namespace rasterlab
