#include "common/classroom/grade_student.hpp"

#include "common/classroom/messages.hpp"
#include "common/classroom/names.hpp"
#include "common/intake/file_kinds.hpp"
#include "common/io/digest.hpp"
#include "common/report/sections.hpp"
#include "common/report/writers.hpp"
#include "common/text/strings.hpp"

namespace rasterlab {
namespace {

/// A person's decisions about one student, less those that were for an earlier submission.
struct Decisions {
    StudentMarks marks;
    const Override* override = nullptr;
    std::vector<Note> notes = {};
    std::vector<Text> concerns = {};
    std::map<std::string, std::string> meant_for = {};
};

Decisions decisions_about(const Entrant& entrant, const Inputs& inputs, const std::string& digest,
                          const std::string& strays) {
    Decisions decisions{inputs.marks_of(entrant)};
    StudentMarks& marks = decisions.marks;
    const Record& record = inputs.record;
    const auto has_lapsed = [&](const std::string& decision, const std::string& present) {
        decisions.meant_for[decision] = submissions_meant(decision, entrant, record, present);
        return is_stale(decision, entrant, record, present);
    };
    if (const auto row = inputs.overrides.find(entrant.label); row != inputs.overrides.end()) {
        if (has_lapsed(row->second.row, entrant.attempts == 0 ? strays : digest)) {
            decisions.notes.push_back(
                {"stale_override",
                 tell_staff("note.stale_override", {short_number(row->second.points)}),
                 Doubt::always});
        } else {
            decisions.override = &row->second;
        }
    }
    const auto decision = [&](const std::string& what) {
        return sha256_hex(join({entrant.label, what, marks.checked}, "\n"));
    };
    const auto drop = [&](const std::string& heading) {
        decisions.notes.push_back(
            {"stale_mark", tell_staff("note.stale_mark", {heading}), Doubt::always});
        marks.cells.erase(heading);
    };
    if (marks.cells.contains("file") &&
        has_lapsed(decision("file " + marks.cells.at("file")), digest)) {
        drop("file");
    }
    if (marks.submitted) {
        // A time is written down with the new download in hand, often before it has been graded.
        const std::string time = decision("submitted " + marks.cells.at("submitted"));
        decisions.meant_for[time] =
            record.overrides.contains(time) ? record.overrides.at(time) : digest;
        if (decisions.meant_for[time] != digest) {
            drop("submitted");
            marks.submitted.reset();
        }
    }
    std::string points = marks.hand.adjust != 0 ? short_number(marks.hand.adjust) : "";
    for (const auto& [item, mark] : marks.hand.points) {
        points += " " + item + " " + short_number(mark);
    }
    if (!points.empty() && has_lapsed(decision(points), digest)) {
        decisions.concerns.push_back(tell_staff("attention.marks_are_older"));
    }
    return decisions;
}

Standing standing_of(const Entrant& entrant, const Result& result, const Decisions& decisions) {
    Standing standing{
        entrant.key, status_name(result.evidence.status), 0, {}, decisions.marks.cells};
    for (const Check& check : result.evidence.checks) {
        standing.verdict += check.item + join(check.causes, " ") + (check.keeps_share ? "+" : "-");
    }
    standing.verdict = sha256_hex(standing.verdict).substr(0, 16);
    for (const ItemScore& score : result.items) {
        standing.automatic += score.item.is_by_hand ? 0 : score.points;
    }
    for (const Adjustment& adjustment : result.adjustments) {
        standing.automatic += adjustment.kind == "note_penalty" ? adjustment.points : 0;
    }
    if (const Lateness& lateness = result.lateness; lateness.is_late) {
        standing.lateness =
            lateness.is_in_doubt ? "in doubt" : std::to_string(lateness.days.value_or(0));
    }
    if (decisions.override != nullptr) {
        standing.marks["override"] = decisions.override->row;
    }
    return standing;
}

/// Empty if the note names its own.
Text remedy_for(const Note& doubt) {
    if (is_one_of(doubt.id, {"stale_override", "stale_mark", "late_unknown", "earlier_attempt"})) {
        return {};
    }
    const bool is_about_runs = doubt.doubt == Doubt::if_any_point_lost;
    return tell_staff(is_about_runs ? "attention.run_remedy" : "attention.doubt_remedy");
}

Mark mark_of(const Entrant& entrant, const Result& result, Language language) {
    const Evidence& evidence = result.evidence;
    Mark mark{&entrant,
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
              evidence.thumbnail,
              needs_person(result)};
    mark.bonus = bonus_points(result);
    mark.shape_digest = evidence.answer_digest.empty() ? "" : evidence.contents.shape_digest;
    for (const ItemScore& item : result.items) {
        const bool has_points = !item.is_unmarked && evidence.status != Status::grader_error;
        mark.item_points.push_back(has_points ? std::optional(item.points) : std::nullopt);
    }
    for (const Finding& finding : evidence.findings) {
        mark.findings.push_back(finding.id);
    }
    for (const Note& note : evidence.notes) {
        if (is_doubt(result, note)) {
            mark.concerns.push_back(note.text + remedy_for(note));
        }
    }
    if (const std::vector<std::string> items = unmarked_items(result); !items.empty()) {
        mark.concerns.push_back(tell_staff("attention.unmarked", {join(items, ", ")}));
    }
    for (const Adjustment& adjustment : result.adjustments) {
        const std::string points =
            (adjustment.points > 0 ? " (+" : " (") + short_number(adjustment.points) + ")";
        mark.feedback = trimmed(mark.feedback) + "\n" + adjustment.reason.in(language) +
                        (adjustment.kind == "adjust" ? points : "");
    }
    mark.feedback = trimmed(result.comment + "\n" + trimmed(mark.feedback));
    return mark;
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

void attach_files(const EvidenceCache& cache, const EvidenceCache::Found& own, Mark& mark) try {
    for (const ListedFile& file : own.evidence.contents.files) {
        if (is_write_up(file.name) && file.size > kMaxDocumentBytes) {
            mark.concerns.push_back(
                tell_staff("attention.too_large_to_attach",
                           {file.name, std::to_string(kMaxDocumentBytes >> 20U)}));
        }
    }
    const TimeLimit limit(std::max(own.spare_seconds, 0.0) + kAttachmentSeconds);
    mark.attachments = save_attachments(*mark.entrant, own.evidence, own.digest,
                                        cache.name_encoding, cache.output);
    for (const Attachment& attachment : mark.attachments) {
        mark.files.insert(attachment.path);
    }
} catch (const OutOfTime&) {
    mark.concerns.push_back(tell_staff("attention.not_attached"));
}

/// Of the submission, or of what a person chose in its place.
Evidence evidence_in_force(const Entrant& entrant, const EvidenceCache& cache,
                           const EvidenceCache::Found& own, Decisions& decisions) {
    StudentMarks& marks = decisions.marks;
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
    for (const std::vector<Note>& notes : {entrant.notes, decisions.notes}) {
        for (const Note& note : notes) {
            if (note.id != "guessed_attempt" || !marks.cells.contains("file")) {
                evidence.notes.push_back(note);
            }
        }
    }
    if (entrant.attempts > 1) {
        evidence.notes.push_back(
            {"newest_attempt",
             tell_staff("note.newest_attempt", {std::to_string(entrant.attempts)})});
    }
    return cache.rubric.has_bonus ? evidence : without_bonus(evidence, cache.assignment.items);
}

}  // namespace

Mark grade_student(const Entrant& entrant, const Inputs& inputs, const EvidenceCache& cache,
                   const std::string& strays) {
    const Rubric& rubric = inputs.rubric;
    const EvidenceCache::Found own =
        entrant.attempts == 0 ? EvidenceCache::Found{{Status::no_submission, say("not_submitted")}}
                              : cache.evidence_for(entrant);
    Decisions decisions = decisions_about(entrant, inputs, own.digest, strays);
    Evidence evidence = evidence_in_force(entrant, cache, own, decisions);
    const Lateness lateness = lateness_of(rubric, timing_of(entrant, rubric, decisions.marks));
    if (lateness.is_in_doubt) {
        const bool has_deadline = rubric.deadline || decisions.marks.extension;
        evidence.notes.push_back({"late_unknown",
                                  tell_staff("note.late_unknown") +
                                      (has_deadline ? Text() : tell_staff("note.needs_deadline")),
                                  Doubt::always});
    } else if (is_past_last_day(rubric, lateness) && entrant.attempts > 1) {
        evidence.notes.push_back(
            {"earlier_attempt", tell_staff("note.earlier_attempt"), Doubt::always});
    }
    if (entrant.is_late && !lateness.is_late && decisions.marks.submitted &&
        !decisions.marks.extension && rubric.deadline &&
        time_between(*rubric.deadline, *decisions.marks.submitted).count() <= 0) {
        decisions.concerns.push_back(tell_staff("attention.time_disagrees"));
    }
    const bool is_absent = entrant.attempts == 0 && !decisions.marks.cells.contains("file");
    HandMarks hand = decisions.marks.hand;
    for (size_t i = 0; is_absent && i < rubric.by_hand.size(); ++i) {
        hand.points.emplace(rubric.by_hand[i].first, 0);
    }
    Result result = score_evidence(cache.assignment, rubric, entrant.label,
                                   as_told(evidence, inputs.hints), lateness, hand);
    if (decisions.override != nullptr) {
        override_score(result, decisions.override->points, decisions.override->reason);
    }
    FileSet files = exported_sources(entrant, evidence, inputs);
    files[student_folder(entrant) + "/result.json"] = result_json(result, inputs.language);
    files[student_folder(entrant) + "/report.html"] = result_html(result, inputs.language);

    Mark mark = mark_of(entrant, result, inputs.language);
    for (const auto& [file, bytes] : files) {
        cache.output.write_draft(file, bytes);
        mark.files.insert(file);
    }
    mark.concerns.insert(mark.concerns.end(), decisions.concerns.begin(), decisions.concerns.end());
    mark.submission_digest = own.digest;
    mark.was_compiled = own.was_compiled;
    mark.hand = hand;
    mark.is_absent = is_absent;
    mark.doubt_of_absence = decisions.marks.extension ? tell_staff("attention.extension_open")
                                                      : entrant.doubt_of_absence;
    attach_files(cache, own, mark);
    mark.standing = standing_of(entrant, result, decisions);
    mark.decisions = decisions.meant_for;
    for (const Cause& cause : evidence.causes) {
        mark.causes.emplace(cause.id, cause.message);
    }
    if (decisions.override != nullptr) {
        mark.override_reason = decisions.override->reason;
    } else if (is_past_last_day(rubric, lateness)) {
        mark.is_past_last_day = true;
        mark.concerns.push_back(tell_staff("attention.too_late"));
    }
    return mark;
}

}  // namespace rasterlab
