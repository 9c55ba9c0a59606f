#include "common/classroom/grade_class.hpp"

#include <algorithm>
#include <set>

#include "common/classroom/class_page.hpp"
#include "common/classroom/feedback.hpp"
#include "common/classroom/grade_student.hpp"
#include "common/classroom/messages.hpp"
#include "common/classroom/outcome.hpp"
#include "common/classroom/parallel.hpp"
#include "common/classroom/upload.hpp"
#include "common/io/digest.hpp"
#include "common/text/strings.hpp"

namespace rasterlab {
namespace {

std::set<std::string> planned_files(const Inputs& inputs) {
    std::set<std::string> files = {"grades.csv", "index.html", kChangesFile, kFeedbackFile};
    if (inputs.has_upload()) {
        files.insert(inputs.gradebook->file_name);
    }
    for (const Entrant& entrant : inputs.download.entrants) {
        files.insert(
            {student_folder(entrant) + "/result.json", student_folder(entrant) + "/report.html"});
    }
    return files;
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

Record record_after(const Inputs& inputs, const ClassSummary& summary,
                    const std::string& fingerprint) {
    Record record;
    record.assignment = inputs.record.assignment;
    record.settings = inputs.in_force.to_store;
    record.strays = stray_digests(summary.marks, inputs);
    record.written = inputs.record.written;
    record.uploads = inputs.record.uploads;
    record.grader = fingerprint;
    record.rubric = sha256_hex(meaning_of_points(inputs.rubric));
    record.late_policy = sha256_hex(meaning_of_late_policy(inputs.rubric));
    record.ready_sheet = inputs.record.ready_sheet;
    for (const Mark& mark : summary.marks) {
        const Entrant& entrant = *mark.entrant;
        record.submissions[entrant.label] = mark.submission_digest;
        if (mark.score) {
            record.scores[entrant.label] = *mark.score;
        }
        record.standings[entrant.label] = mark.standing;
        record.overrides.insert(mark.decisions.begin(), mark.decisions.end());
    }
    return record;
}

Text concern_about_times(const Inputs& inputs) {
    const Rubric& rubric = inputs.rubric;
    const std::vector<Entrant>& entrants = inputs.download.entrants;
    const bool has_times =
        std::any_of(entrants.begin(), entrants.end(), [&](const Entrant& entrant) {
            return timing_of(entrant, rubric, inputs.marks_of(entrant)).submitted.has_value();
        });
    const std::optional<Worksheet> sheet =
        inputs.gradebook ? inputs.gradebook->roster.worksheet : std::nullopt;
    // Moodle's status says by how much work is late, against a deadline of its own.
    if (rubric.late && !rubric.deadline && sheet && sheet->status) {
        return {};
    }
    if (!has_times && (rubric.deadline || rubric.late)) {
        return tell_staff("attention.no_times");
    }
    return rubric.late && !rubric.deadline ? tell_staff("attention.no_deadline") : Text();
}

ClassSummary empty_summary(const Assignment& assignment, const Inputs& inputs) {
    const Result blank = score_evidence(assignment, inputs.rubric, "", {});
    ClassSummary summary{assignment.title, {}, blank.max_score, 0, {}, {}};
    for (const ItemScore& item : blank.items) {
        summary.items.push_back(item.item);
        summary.max_with_bonus += item.max_points;
    }
    const std::vector<Entrant>& entrants = inputs.download.entrants;
    summary.marks.resize(entrants.size());
    if (const Text concern = concern_about_times(inputs); !concern.empty()) {
        summary.concerns.push_back(concern);
    }
    if (!inputs.marks.missing_columns.empty()) {
        summary.concerns.push_back(
            tell_staff("attention.marks_column",
                       {inputs.marks.file.string(), join(inputs.marks.missing_columns, ", ")}));
    }
    if (inputs.record.is_from_before_records && inputs.in_force.settings.rubric.empty()) {
        summary.concerns.push_back(tell_staff("attention.rubric_unknown"));
    }
    if (const std::optional<Gradebook>& book = inputs.gradebook) {
        summary.concerns.insert(summary.concerns.end(), book->concerns.begin(),
                                book->concerns.end());
        if (book->roster.worksheet && !book->roster.worksheet->status &&
            (inputs.rubric.late_penalty_percent > 0 ||
             (inputs.rubric.late && !inputs.rubric.deadline))) {
            summary.concerns.push_back(tell_staff("attention.no_status"));
        }
    }
    return summary;
}

void write_class_files(const Inputs& inputs, const ClassOptions& options,
                       const std::string& fingerprint, ClassSummary& summary) {
    const fs::path& out = options.out;
    const std::vector<std::string> tables = {"grades.csv", kChangesFile, "canvas.csv", "moodle.csv",
                                             "gradebook.csv"};
    if (!fs::exists(out / "history") && fs::exists(out / "grades.csv")) {
        keep_in_history(out, tables);
    }
    Record record = record_after(inputs, summary, fingerprint);
    summary.changes = changes_between(inputs.record, record);
    write_file(out / kChangesFile, changes_csv(summary.changes, inputs.language));
    std::vector<std::string> kept = {"grades.csv", kChangesFile};
    // Once a person has written in it, it is theirs.
    if (inputs.marks.file.empty()) {
        const std::string sheet = ready_sheet(inputs.rubric, inputs.download.entrants);
        write_file(out / kMarksFile, sheet);
        record.ready_sheet = sha256_hex(sheet);
    } else {
        kept.push_back(inputs.marks.file.filename());
    }
    std::string upload;
    if (inputs.has_upload()) {
        save_edited_upload(out, *inputs.gradebook, record, summary);
        upload = fill_gradebook(*inputs.gradebook, options.replaces_grades, summary, record);
        record.uploads[inputs.gradebook->file_name] = sha256_hex(upload);
    }
    // First, so that no upload can exist whose grades the folder does not know for its own.
    save_record(out, record);
    if (inputs.has_upload()) {
        write_file(out / inputs.gradebook->file_name, upload);
        kept.push_back(inputs.gradebook->file_name);
    }
    write_file(out / "grades.csv", grades_csv(summary));
    write_file(out / "index.html", index_html(summary, inputs.language));
    write_feedback(inputs, summary, out);
    keep_in_history(out, kept);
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
                              output,
                              grader_fingerprint(toolchain, assignment.data_folders),
                              inputs.name_encoding,
                              inputs.rubric};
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
            mark = grade_student(entrant, inputs, cache, strays);
            if ((mark.override_reason || mark.hand.adjust > 0) &&
                mark.score > summary.max_with_bonus + 0.005) {
                mark.concerns.push_back(tell_staff(
                    mark.override_reason ? "attention.high_override" : "attention.high_adjust",
                    {short_number(summary.max_with_bonus)}));
            }
        });
    }

    write_class_files(inputs, options, cache.fingerprint, summary);
    output.remove_stale_files();
    tell_outcome(summary, inputs, options, log);
    return std::count_if(summary.marks.begin(), summary.marks.end(),
                         [](const Mark& mark) { return !mark.score; });
}

}  // namespace rasterlab
