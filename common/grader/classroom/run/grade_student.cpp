#include "common/grader/classroom/run/steps.hpp"

#include <algorithm>

#include "common/grader/base/digest.hpp"
#include "common/grader/classroom/marking/retries.hpp"
#include "common/grader/classroom/messages.hpp"
#include "common/grader/classroom/roster/names.hpp"
#include "common/grader/classroom/run/feedback.hpp"
#include "common/grader/classroom/run/rulings.hpp"
#include "common/grader/reports/brief.hpp"
#include "common/grader/reports/writers.hpp"
#include "common/support/strings.hpp"

namespace rasterlab {
namespace {

bool is_draft(const Entrant& entrant) {
    return entrant.attempts > 0 && entrant.worksheet && entrant.worksheet->hand_in == HandIn::draft;
}

Standing standing_of(const Entrant& entrant, const Result& result, const Rulings& rulings,
                     const Record& record, const std::string& digest) {
    Standing standing = record.standing_of(entrant.label);
    remember_date(entrant, digest, standing);
    standing.key = entrant.key;
    standing.marks = rulings.marks.cells;
    standing.times = rulings.marks.times;
    if (rulings.override != nullptr) {
        standing.marks["override"] = rulings.override->row;
    }
    std::string verdict = status_name(result.evidence.status);
    for (const Check& check : result.evidence.checks) {
        verdict += check.item + join(check.lost_to, " ") + (check.keeps_share ? "+" : "-");
    }
    standing.verdict = sha256_hex(verdict).substr(0, 16);
    standing.automatic = 0;
    for (const ItemScore& score : result.items) {
        standing.automatic += score.item.is_by_hand ? 0 : score.points;
    }
    for (const Adjustment& adjustment : result.adjustments) {
        standing.automatic += adjustment.kind == "note_penalty" ? adjustment.points : 0;
    }
    const Lateness& lateness = result.lateness;
    const std::string days = lateness.is_late ? std::to_string(lateness.days.value_or(0)) : "";
    standing.lateness = lateness.doubt != LateDoubt::none ? "in doubt" : days;
    return standing;
}

/// Of the work alone, for all who handed it in. What a person settled is not in doubt here.
Result shared_result(const Entrant& entrant, const Assignment& assignment, Rubric rubric,
                     Evidence evidence, const MarksRow& marks) {
    rubric.by_hand.clear();
    std::erase_if(evidence.notes, [](const Note& note) { return note.doubt == Doubt::always; });
    for (Note& note : evidence.notes) {
        note.doubt = Doubt::never;
    }
    evidence.notes.push_back({"shared_report", tell_staff("note.shared_report")});
    return score_evidence(assignment, rubric,
                          entrant.group.empty() ? entrant.entry.name : entrant.group,
                          std::move(evidence), {}, {.comment = marks.groups_comment});
}

StudentSummary mark_of(const Entrant& entrant, const Result& result, Language language) {
    const Evidence& evidence = result.evidence;
    StudentSummary student{&entrant,
                           evidence.status,
                           evidence.detail,
                           result.score,
                           {},
                           result.lateness.is_late,
                           {},
                           {},
                           entrant.concerns,
                           feedback_in_brief(evidence).in(language),
                           evidence.answer_digest,
                           evidence.thumbnail};
    student.unmarked = unmarked_items(result);
    student.late_doubt = result.lateness.doubt;
    student.bonus = bonus_points(result);
    student.shape_digest = evidence.answer_digest.empty() ? "" : evidence.contents.shape_digest;
    for (const ItemScore& item : result.items) {
        const bool has_points = !item.is_unmarked && evidence.status != Status::grader_error;
        student.item_points.push_back(has_points ? std::optional(item.points) : std::nullopt);
    }
    for (const Finding& finding : evidence.findings) {
        student.findings.push_back(finding.id);
    }
    for (const Note& note : evidence.notes) {
        if (is_doubt(result, note)) {
            student.doubts.push_back(note);
        } else if (note.is_for_staff) {
            student.concerns.push_back(note.text);
        }
    }
    for (const Adjustment& adjustment : result.adjustments) {
        // An override sets aside all that came before it.
        if (adjustment.kind != "override" && result.adjustments.back().kind == "override") {
            continue;
        }
        const std::string points =
            (adjustment.points > 0 ? " (+" : " (") + short_number(adjustment.points) + ")";
        student.feedback = trimmed(student.feedback) + "\n" + adjustment.reason.in(language) +
                           (adjustment.kind == "adjust" ? points : "");
    }
    student.feedback = trimmed(result.comment + "\n" + trimmed(student.feedback));
    return student;
}

/// One folder for each submission, as JPlag, Dolos and MOSS read them.
FileSet exported_sources(const Entrant& entrant, const Evidence& evidence, const Inputs& inputs) {
    FileSet files;
    if (evidence.answer_digest.empty() || !inputs.first_of_teams.contains(entrant.label)) {
        return files;
    }
    std::set<std::string> taken;
    for (const ShownSource& source : evidence.contents.sources) {
        std::string name = safe_file_name(stem_of(source.name));
        while (source.is_answer && !taken.insert(lower_case(name)).second) {
            name += "_";
        }
        if (source.is_answer) {
            files["sources/" + entrant.folder + "/" + name + ".cpp"] = source.text;
        }
    }
    return files;
}

void attach_files(const EvidenceCache& cache, const EvidenceCache::Found& own,
                  StudentSummary& student) try {
    for (const ListedFile& file : own.evidence.contents.files) {
        if (is_write_up(file.name) && file.size > kMaxDocumentBytes) {
            student.concerns.push_back(tell_staff("attention.too_large_to_attach",
                                                  {file.name, in_mebibytes(kMaxDocumentBytes)}));
        }
    }
    const TimeLimit limit(std::max(own.spare_seconds, 0.0) + kAttachmentSeconds);
    student.attachments = save_attachments(*student.entrant, own.evidence, own.digest,
                                           cache.name_encoding, cache.output);
    for (const Attachment& attachment : student.attachments) {
        student.files.insert(attachment.path);
    }
} catch (const OutOfTime&) {
    student.concerns.push_back(tell_staff("attention.not_attached"));
}

/// Of the submission, or of what a person chose in its place.
Evidence evidence_in_force(const Entrant& entrant, const EvidenceCache& cache,
                           const EvidenceCache::Found& own, Rulings& rulings) {
    MarksRow& marks = rulings.marks;
    Evidence evidence = own.evidence;
    if (marks.cells.contains("file")) {
        const EvidenceCache::Found chosen = cache.evidence_for_choice(entrant, own.digest, marks);
        evidence = chosen.evidence;
        evidence.contents.files = own.evidence.contents.files;
        evidence.contents.unlisted = own.evidence.contents.unlisted;
        evidence.notes.push_back(
            marks.patched_copy.empty()
                ? Note{"chosen_file", tell_staff("note.chosen_file", {marks.chosen})}
                : Note{"patched_copy",
                       tell_staff("note.patched_copy", {base_name(marks.cells.at("file"))})});
        marks.cells["file"] += " " + chosen.digest;
    }
    for (const std::vector<Note>& notes : {entrant.notes, rulings.notes}) {
        for (const Note& note : notes) {
            if (!is_one_of(note.id, {"guessed_attempt", "text_attempt"}) ||
                !marks.cells.contains("file")) {
                evidence.notes.push_back(note);
            }
        }
    }
    if (is_draft(entrant) && !marks.cells.contains("file")) {
        evidence.notes.push_back(
            {"draft", tell_staff("note.draft", {entrant.worksheet->status}), Doubt::always});
    }
    if (entrant.attempts > 1) {
        evidence.notes.push_back(
            {"newest_attempt", tell_staff("note.newest_attempt", {entrant.attempts})});
    }
    return cache.rubric.has_bonus ? evidence : without_bonus(evidence, cache.assignment.items);
}

}  // namespace

StudentSummary grade_student(const Entrant& entrant, const Inputs& inputs,
                             const EvidenceCache& cache, const std::string& strays) {
    const Rubric& rubric = inputs.rubric;
    const EvidenceCache::Found own =
        entrant.attempts == 0 ? EvidenceCache::Found{{Status::no_submission, say("not_submitted")}}
                              : cache.evidence_for(entrant);
    Rulings rulings = rulings_about(entrant, inputs, own.digest, strays,
                                    score_evidence(cache.assignment, rubric, "", {}).max_score);
    const Evidence evidence = evidence_in_force(entrant, cache, own, rulings);
    // An empty folder is no more than none.
    const bool is_absent =
        evidence.status == Status::no_submission &&
        (entrant.attempts == 0 || !has(evidence.notes, Doubt::always, &Note::doubt));
    const Lateness lateness =
        is_absent ? Lateness() : lateness_for(entrant, inputs, rulings.marks, own.digest);
    StaffAdditions hand = rulings.marks.hand;
    for (size_t i = 0; is_absent && i < rubric.by_hand.size(); ++i) {
        hand.points.emplace(rubric.by_hand[i].first, 0);
    }
    const Evidence told = as_told(evidence, inputs.hints);
    Result result = score_evidence(cache.assignment, rubric, entrant.label, told, lateness, hand);
    Standing standing = standing_of(entrant, result, rulings, inputs.record, own.digest);
    if (!is_absent && !is_draft(entrant)) {
        const Newest newest{entrant, own.digest, result, rulings.marks};
        remember_attempt(rubric, newest, standing);
        add_once(result.evidence.notes, doubt_of_retry(cache.assignment, rubric, newest, standing));
    }
    if (rulings.override != nullptr) {
        override_score(result, rulings.override->points, rulings.override->reason);
    }
    FileSet files = exported_sources(entrant, evidence, inputs);
    files[student_folder(entrant) + "/result.json"] = result_json(result, inputs.language);
    files[student_folder(entrant) + "/report.html"] = result_html(result, inputs.language);
    const auto shared = [&] {
        return shared_result(entrant, cache.assignment, rubric, told, rulings.marks);
    };
    draft_feedback(entrant, inputs, result, shared, cache.output);

    StudentSummary student = mark_of(entrant, result, inputs.language);
    for (const auto& [file, bytes] : files) {
        cache.output.write_draft(file, bytes);
        student.files.insert(file);
    }
    append(student.concerns, rulings.concerns);
    student.submission_digest = own.digest;
    student.was_compiled = own.was_compiled;
    student.hand = hand;
    student.is_absent = is_absent;
    student.has_extension = rulings.marks.extension.has_value();
    student.has_own_comment = hand.comment != rulings.marks.groups_comment;
    student.keeps_cell = rulings.marks.keeps_cell;
    student.grade_to_replace = rulings.marks.grade_to_replace;
    student.is_replace_spent = rulings.is_replace_spent;
    attach_files(cache, own, student);
    student.standing = standing;
    student.decisions = rulings.meant_for;
    for (const Cause& cause : evidence.causes) {
        student.causes.emplace(cause.id, cause.message);
    }
    if (rulings.override != nullptr) {
        student.override_reason = rulings.override->reason;
    } else if (is_past_last_day(rubric, lateness)) {
        student.is_past_last_day = true;
        student.concerns.push_back(tell_staff("attention.too_late"));
    }
    return student;
}

}  // namespace rasterlab
