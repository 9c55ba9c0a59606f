#include "common/grader/classroom/run/grade_class.hpp"

#include <algorithm>
#include <set>

#include "common/grader/base/digest.hpp"
#include "common/grader/classroom/gradebook/readiness.hpp"
#include "common/grader/classroom/gradebook/upload.hpp"
#include "common/grader/classroom/messages.hpp"
#include "common/grader/classroom/run/feedback.hpp"
#include "common/grader/classroom/run/steps.hpp"
#include "common/support/strings.hpp"

namespace rasterlab {
namespace {

FileNames planned_files(const Inputs& inputs) {
    FileNames files = {"grades.csv", "index.html", kChangesFile, kFeedbackFile};
    if (inputs.has_upload()) {
        files.insert(inputs.gradebook->file_name);
    }
    for (const Entrant& entrant : inputs.download.entrants) {
        files.insert(
            {student_folder(entrant) + "/result.json", student_folder(entrant) + "/report.html"});
    }
    return files;
}

std::string stray_digests(const std::vector<StudentSummary>& marks, const Inputs& inputs) {
    Strings digests;
    for (const StudentSummary& student : marks) {
        if (inputs.gradebook && student.entrant != nullptr && !student.entrant->roster_row) {
            digests.push_back(student.submission_digest);
        }
    }
    return join(digests, " ");
}

Record record_after(const Inputs& inputs, const ClassSummary& summary,
                    const std::string& fingerprint) {
    Record record;
    record.assignment = inputs.record.assignment;
    record.settings = inputs.in_force.to_store;
    record.folder = inputs.record.folder;
    record.strays = stray_digests(summary.students, inputs);
    record.written = inputs.record.written;
    record.uploads = inputs.record.uploads;
    record.grader = fingerprint;
    record.rubric = sha256_hex(meaning_of_points(inputs.rubric));
    record.late_policy = sha256_hex(meaning_of_late_policy(inputs.rubric));
    record.ready_sheet = inputs.record.ready_sheet;
    for (const StudentSummary& student : summary.students) {
        const Entrant& entrant = *student.entrant;
        record.submissions[entrant.label] = student.submission_digest;
        if (student.score) {
            record.scores[entrant.label] = *student.score;
        }
        record.overrides.insert(student.decisions.begin(), student.decisions.end());
    }
    return record;
}

/// Canvas and Moodle say who is late only if the assignment has a due date there.
Text concern_about_times(const Inputs& inputs) {
    if (!charges_for_lateness(inputs.rubric) || inputs.platform_has_deadline) {
        return {};
    }
    if (inputs.gradebook && inputs.gradebook->roster.worksheet && inputs.rubric.deadline) {
        return tell_staff("attention.dates_decide");
    }
    const Platform platform = inputs.download.platform;
    const bool marks_late_work =
        platform == Platform::canvas || (inputs.gradebook && inputs.gradebook->roster.worksheet);
    return marks_late_work ? tell_staff("attention.nobody_late") : Text();
}

ClassSummary empty_summary(const Assignment& assignment, const Inputs& inputs) {
    const Result blank = score_evidence(assignment, inputs.rubric, "", {});
    ClassSummary summary{assignment.title, {}, blank.max_score, 0, {}, {}};
    for (const ItemScore& item : blank.items) {
        summary.items.push_back(item.item);
        summary.max_with_bonus += item.max_points;
    }
    const std::vector<Entrant>& entrants = inputs.download.entrants;
    summary.students.resize(entrants.size());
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
        append(summary.concerns, book->concerns);
    }
    summary.upload_file = inputs.has_upload() ? inputs.gradebook->file_name : "";
    summary.marks_file = inputs.marks.file.empty() ? kMarksFile : inputs.marks.file.filename();
    return summary;
}

void grade_everyone(const Inputs& inputs, const EvidenceCache& cache, unsigned jobs,
                    ClassSummary& summary) {
    const std::vector<Entrant>& entrants = inputs.download.entrants;
    // The absent come last: whether their overrides still hold depends on the others' submissions.
    for (const bool are_absent : {false, true}) {
        std::vector<const Entrant*> batch;
        for (const Entrant& entrant : entrants) {
            if ((entrant.attempts == 0) == are_absent) {
                batch.push_back(&entrant);
            }
        }
        const std::string strays = stray_digests(summary.students, inputs);
        for (StudentSummary& student : grade_apart(batch, inputs, cache, strays, jobs)) {
            const size_t place = student.entrant - entrants.data();
            summary.students[place] = std::move(student);
        }
    }
}

/// Drafts the files that are about the whole class, and lists them with the students' own.
RunFiles draft_class_files(const Inputs& inputs, const ClassOptions& options,
                           const EvidenceCache& cache, ClassSummary& summary) {
    const OutputFolder& output = cache.output;
    RunFiles files{.own = planned_files(inputs), .seen = inputs.seen};
    for (const StudentSummary& student : summary.students) {
        files.own.insert(student.files.begin(), student.files.end());
        if (!student.attachments.empty()) {
            files.lasting.insert(attachments_memo(*student.entrant));
        }
    }
    Record record = record_after(inputs, summary, cache.fingerprint);
    decide_readiness(inputs.gradebook, {options.replaces_grades, options.zeroes_absent}, summary,
                     record);
    summary.changes = changes_between(inputs.record, record);
    FileSet tables = {{kChangesFile, changes_csv(summary.changes, inputs.language)}};
    if (inputs.has_upload()) {
        const Gradebook& book = *inputs.gradebook;
        files.seen[book.file_name] = digest_if_there(output.root() / book.file_name);
        save_edited_upload(output.root(), book, record, summary);
        tables[book.file_name] = fill_gradebook(book, summary, record);
        record.uploads[book.file_name] = sha256_hex(tables[book.file_name]);
    }
    pack_feedback(inputs, summary, output);
    tables["grades.csv"] = grades_csv(summary);
    for (const auto& [file, bytes] : tables) {
        output.write_draft(file, bytes);
    }
    output.write_draft("index.html", index_html(summary, cache.assignment, inputs.language));

    // Once a person has written in the sheet, it is theirs.
    if (const fs::path& sheet = inputs.marks.file; !sheet.empty()) {
        tables[sheet.filename()] = read_file(sheet);
    }
    FileSet lasting = history_for(output.root(), tables);
    if (inputs.marks.file.empty()) {
        lasting[kMarksFile] = ready_sheet(inputs.rubric, inputs.download.entrants);
        record.ready_sheet = sha256_hex(lasting[kMarksFile]);
    }
    lasting[kRecordFile] = record_text(record);
    for (const auto& [file, bytes] : lasting) {
        output.write_draft(file, bytes);
        files.lasting.insert(file);
    }
    return files;
}

/// So that a first run which is stopped resumes as it began.
void remember_first_settings(const Inputs& inputs, const OutputFolder& output) {
    if (!has_record(output.root()) && !inputs.record.is_from_before_records) {
        Record first = inputs.record;
        first.settings = inputs.in_force.to_store;
        output.write_at_once(kRecordFile, record_text(first));
    }
}

/// All of a run, up to the point at which only its commit is left.
RunFiles draft_run(const Assignment& assignment, const Inputs& inputs, const ClassOptions& options,
                   const OutputFolder& output, ClassSummary& summary) {
    output.reserve(planned_files(inputs));
    remember_first_settings(inputs, output);
    output.keep_cache_of(inputs.download.entrants);
    Toolchain toolchain(assignment.kit_sources());
    toolchain.start_remembering();
    const EvidenceCache cache{assignment,
                              toolchain,
                              output,
                              grader_fingerprint(toolchain, assignment.data_folders),
                              inputs.name_encoding,
                              inputs.rubric};
    assignment.preload();
    grade_everyone(inputs, cache, options.jobs, summary);
    return draft_class_files(inputs, options, cache, summary);
}

}  // namespace

size_t grade_class(const AssignmentChooser& choose, const ClassOptions& options,
                   std::ostream& log) {
    if (!can_isolate_files() && !options.allows_no_sandbox) {
        throw UsageError(
            "this system lacks Landlock (Linux 5.13) or seccomp, so submissions could read your "
            "files and each other's. Add --no-sandbox to grade anyway, ideally in a container or "
            "virtual machine");
    }
    OutputFolder output(options.out);
    const Assignment& assignment = choose(load_record(options.out).assignment);
    constexpr int kMostPasses = 5;
    std::set<std::string> compiled;
    // If a person saves their marks meanwhile, it starts again with those. The cache makes it
    // quick.
    for (int pass = 1;; ++pass) {
        const Inputs inputs = read_inputs(assignment, options);
        ClassSummary summary = empty_summary(assignment, inputs);
        const RunFiles files = draft_run(assignment, inputs, options, output, summary);
        for (const StudentSummary& student : summary.students) {
            if (student.was_compiled) {
                compiled.insert(student.entrant->key);
            }
        }
        const std::string saved = output.commit(files);
        if (saved.empty()) {
            tell_outcome(summary, compiled.size(), inputs, options, log);
            return std::ranges::count_if(
                summary.students, [](const StudentSummary& student) { return !student.score; });
        }
        if (pass == kMostPasses) {
            throw UsageError((options.out / saved).string() +
                             " keeps being saved while the class is graded, so nothing was "
                             "changed. Run the command again once it is finished");
        }
    }
}

}  // namespace rasterlab
