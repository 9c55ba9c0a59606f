#include "common/classroom/grade_class.hpp"

#include <algorithm>
#include <map>
#include <optional>
#include <set>

#include "common/classroom/cache.hpp"
#include "common/classroom/outcome.hpp"
#include "common/classroom/output_folder.hpp"
#include "common/classroom/overrides.hpp"
#include "common/classroom/parallel.hpp"
#include "common/classroom/upload.hpp"
#include "common/io/digest.hpp"
#include "common/report/sections.hpp"
#include "common/report/writers.hpp"
#include "common/text/strings.hpp"

namespace rasterlab {
namespace {

const fs::path kCacheFolder = fs::path(OutputFolder::kStateFolder) / "cache";

fs::path student_folder(const Entrant& entrant) {
    return fs::path("students") / entrant.folder;
}

std::set<std::string> planned_files(const Inputs& inputs) {
    std::set<std::string> files = {"grades.csv", "index.html"};
    if (inputs.has_upload()) {
        files.insert(inputs.gradebook->file_name);
    }
    for (const Entrant& entrant : inputs.download.entrants) {
        files.insert(
            {student_folder(entrant) / "result.json", student_folder(entrant) / "report.html"});
        for (const std::string& name : EvidenceCache::files_for(entrant)) {
            files.insert(kCacheFolder / name);
        }
    }
    return files;
}

Mark mark_of(const Entrant& entrant, const Result& result, Language language) {
    const Evidence& evidence = result.evidence;
    Mark mark{&entrant,
              evidence.status,
              evidence.detail,
              result.score,
              {},
              result.is_late,
              {},
              {},
              entrant.concerns,
              evidence.detail.in(language),
              evidence.answer_digest,
              evidence.thumbnail};
    mark.needs_person = needs_person(result);
    for (const ItemScore& item : result.items) {
        mark.item_points.push_back(item.points);
    }
    for (const Finding& finding : evidence.findings) {
        mark.findings.push_back(finding.id);
    }
    mark.feedback = feedback_in_brief(evidence).in(language);
    for (const Note& note : evidence.notes) {
        if (is_doubt(result, note)) {
            const bool names_remedy = note.id == "stale_override";
            mark.concerns.push_back(note.text +
                                    (names_remedy ? Text() : say("attention.doubt_remedy")));
        }
    }
    for (const Adjustment& adjustment : result.adjustments) {
        mark.feedback = trimmed(mark.feedback) + " " + adjustment.reason.in(language);
    }
    mark.feedback = trimmed(mark.feedback);
    return mark;
}

std::string stray_digests(const std::vector<Mark>& marks, const Inputs& inputs) {
    std::vector<std::string> digests;
    for (const Mark& mark : marks) {
        if (inputs.gradebook && mark.entrant != nullptr && !mark.entrant->roster_row) {
            digests.push_back(mark.submission_digest);
        }
    }
    return join(digests, " ");
}

Mark grade_student(const Entrant& entrant, const Inputs& inputs, const EvidenceCache& cache,
                   const fs::path& out, const std::string& strays) {
    auto [evidence, digest, was_compiled] =
        entrant.attempts == 0 ? EvidenceCache::Found{{Status::no_submission, say("not_submitted")}}
                              : cache.evidence_for(entrant);
    if (entrant.attempts > 1) {
        evidence.notes.push_back(
            {"newest_attempt", say("note.newest_attempt", {std::to_string(entrant.attempts)})});
    }
    const auto row = inputs.overrides.find(entrant.label);
    const Override* override = row != inputs.overrides.end() ? &row->second : nullptr;
    const std::string& present = entrant.attempts == 0 ? strays : digest;
    if (override != nullptr && is_stale(*override, entrant, inputs.record, present)) {
        evidence.notes.push_back({"stale_override",
                                  say("note.stale_override", {short_number(override->points)}),
                                  Doubt::always});
        override = nullptr;
    }
    std::map<std::string, Text> causes;
    for (const Cause& cause : evidence.causes) {
        causes.emplace(cause.id, cause.message);
    }
    Result result = score_evidence(cache.assignment, inputs.rubric, entrant.label,
                                   as_told(std::move(evidence), inputs.hints), entrant.is_late);
    if (override != nullptr) {
        override_score(result, override->points, override->reason);
    }
    const fs::path folder = out / student_folder(entrant);
    write_file(folder / "result.json", result_json(result, inputs.language));
    write_file(folder / "report.html", result_html(result, inputs.language));
    Mark mark = mark_of(entrant, result, inputs.language);
    mark.submission_digest = digest;
    mark.causes = std::move(causes);
    mark.was_compiled = was_compiled;
    if (override != nullptr) {
        mark.override_reason = override->reason;
    }
    return mark;
}

Record record_after(const Inputs& inputs, const ClassSummary& summary) {
    Record record;
    record.assignment = inputs.record.assignment;
    record.settings = inputs.in_force.to_store;
    record.strays = stray_digests(summary.marks, inputs);
    record.written = inputs.record.written;
    record.uploads = inputs.record.uploads;
    for (const Mark& mark : summary.marks) {
        const Entrant& entrant = *mark.entrant;
        record.submissions[entrant.label] = mark.submission_digest;
        if (mark.score) {
            record.scores[entrant.label] = *mark.score;
        }
        if (const auto override = inputs.overrides.find(entrant.label);
            override != inputs.overrides.end()) {
            record.overrides[override->second.row] =
                submissions_meant(override->second, entrant, inputs.record,
                                  entrant.attempts == 0 ? record.strays : mark.submission_digest);
        }
    }
    return record;
}

ClassSummary empty_summary(const Assignment& assignment, const Inputs& inputs) {
    const Result blank = score_evidence(assignment, inputs.rubric, "", {});
    ClassSummary summary{assignment.title, assignment.items, blank.max_score, 0, {}, {}};
    for (const ItemScore& item : blank.items) {
        summary.max_with_bonus += item.max_points;
    }
    const std::vector<Entrant>& entrants = inputs.download.entrants;
    summary.marks.resize(entrants.size());
    if (inputs.rubric.deadline &&
        std::none_of(entrants.begin(), entrants.end(),
                     [](const Entrant& entrant) { return entrant.submitted.has_value(); })) {
        summary.concerns.push_back(say("attention.no_times"));
    }
    if (inputs.record.is_from_before_records && inputs.in_force.settings.rubric.empty()) {
        summary.concerns.push_back(say("attention.rubric_unknown"));
    }
    if (const std::optional<Gradebook>& book = inputs.gradebook) {
        summary.concerns.insert(summary.concerns.end(), book->concerns.begin(),
                                book->concerns.end());
        if (book->roster.worksheet && !book->roster.worksheet->status &&
            inputs.rubric.late_penalty_percent > 0) {
            summary.concerns.push_back(say("attention.no_status"));
        }
    }
    return summary;
}

}  // namespace

size_t grade_class(const Assignment& assignment, const ClassOptions& options, std::ostream& log) {
    if (!can_isolate_files() && !options.allows_no_sandbox) {
        throw UsageError(
            "this system lacks Landlock (Linux 5.13) or seccomp, so submissions could read your "
            "files "
            "and each other's. Add --no-sandbox to grade anyway, ideally in a container or virtual "
            "machine");
    }
    const Inputs inputs = read_inputs(assignment, options);
    OutputFolder output(options.out, planned_files(inputs));
    if (!has_record(options.out)) {
        // So that a first run which is stopped resumes as it began.
        Record first = inputs.record;
        first.settings = inputs.in_force.to_store;
        save_record(options.out, first);
    }
    Toolchain toolchain(assignment.kit_sources());
    toolchain.start_remembering();
    const EvidenceCache cache{assignment,
                              toolchain,
                              options.out / kCacheFolder,
                              grader_fingerprint(toolchain, assignment.data_folders),
                              inputs.name_encoding,
                              inputs.rubric.seed};
    ClassSummary summary = empty_summary(assignment, inputs);
    // The absent come last: whether their overrides still hold depends on the others' submissions.
    for (const bool are_absent : {false, true}) {
        const std::string strays = stray_digests(summary.marks, inputs);
        for_each_index(summary.marks.size(), options.threads, [&](size_t index) {
            const Entrant& entrant = inputs.download.entrants[index];
            if ((entrant.attempts == 0) != are_absent) {
                return;
            }
            Mark& mark = summary.marks[index];
            mark = grade_student(entrant, inputs, cache, options.out, strays);
            if (mark.override_reason && mark.score > summary.max_with_bonus) {
                mark.concerns.push_back(
                    say("attention.high_override", {short_number(summary.max_with_bonus)}));
            }
        });
    }

    Record record = record_after(inputs, summary);
    std::string upload;
    if (inputs.has_upload()) {
        save_edited_upload(options.out, *inputs.gradebook, record, summary);
        upload = fill_gradebook(*inputs.gradebook, options.replaces_grades, summary, record);
        record.uploads[inputs.gradebook->file_name] = sha256_hex(upload);
    }
    // First, so that no upload can exist whose grades the folder does not know for its own.
    save_record(options.out, record);
    if (inputs.has_upload()) {
        write_file(options.out / inputs.gradebook->file_name, upload);
    }
    write_file(options.out / "grades.csv", grades_csv(summary));
    write_file(options.out / "index.html", index_html(summary, inputs.language));
    output.remove_stale_files();
    tell_outcome(summary, inputs, options, log);
    return std::count_if(summary.marks.begin(), summary.marks.end(),
                         [](const Mark& mark) { return !mark.score; });
}

}  // namespace rasterlab
