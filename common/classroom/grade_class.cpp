#include "common/classroom/grade_class.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <atomic>
#include <map>
#include <optional>
#include <set>

#include "common/classroom/cache.hpp"
#include "common/classroom/gradebook.hpp"
#include "common/classroom/matching.hpp"
#include "common/classroom/output_folder.hpp"
#include "common/classroom/overrides.hpp"
#include "common/classroom/parallel.hpp"
#include "common/report/writers.hpp"
#include "common/text/strings.hpp"
#include "common/text/unicode.hpp"

namespace rasterlab {
namespace {

const fs::path kCacheFolder = fs::path(OutputFolder::kStateFolder) / "cache";
const fs::path kOverridesMemo = fs::path(OutputFolder::kStateFolder) / "overrides-path";

/// Everything that was read, before any grading.
struct Inputs {
    Rubric rubric;
    Download download;
    std::optional<Gradebook> gradebook;
    fs::path overrides_file;
    std::map<std::string, Override> overrides;
};

/// A file that was named once stays in force, so that forgetting the flag cannot undo a decision.
fs::path overrides_file_for(const ClassOptions& options) {
    if (!options.overrides.empty()) {
        return fs::absolute(options.overrides);
    }
    if (fs::exists(options.out / kOverridesMemo)) {
        fs::path remembered = read_file(options.out / kOverridesMemo);
        if (!fs::exists(remembered)) {
            throw UsageError(
                fmt::format("the overrides that were used last time, {}, are gone. Name them with "
                            "--overrides, or remove {}",
                            remembered.string(), (options.out / kOverridesMemo).string()));
        }
        return remembered;
    }
    return fs::exists(options.out / "overrides.csv") ? options.out / "overrides.csv" : fs::path();
}

Inputs read_inputs(const Assignment& assignment, const ClassOptions& options) {
    Inputs inputs{load_rubric(assignment, options.rubric), {}, {}, overrides_file_for(options), {}};
    if (!options.roster.empty()) {
        inputs.gradebook =
            open_gradebook(read_roster(options.roster, options.csv_encoding, options.id_column),
                           options.grade_column, assignment);
    }
    if (fs::weakly_canonical(options.out / "") == fs::weakly_canonical(options.download / "")) {
        throw UsageError("--out must not be the class's own folder");
    }
    std::vector<fs::path> not_students = {options.out, options.rubric, options.roster,
                                          inputs.overrides_file};
    std::erase(not_students, fs::path());
    inputs.download =
        read_download(options.download, options.pattern, options.name_encoding, not_students);
    if (inputs.gradebook) {
        match_roster(inputs.download, inputs.gradebook->roster);
    }
    std::vector<Entrant>& entrants = inputs.download.entrants;
    name_entrants(entrants);
    for (Entrant& entrant : entrants) {
        entrant.is_late = entrant.is_late || is_past_deadline(inputs.rubric, entrant.submitted);
    }
    if (!inputs.overrides_file.empty()) {
        inputs.overrides = read_overrides(inputs.overrides_file, options.csv_encoding, entrants);
    }
    return inputs;
}

fs::path student_folder(const Entrant& entrant) {
    return fs::path("students") / entrant.folder;
}

std::set<std::string> planned_files(const Inputs& inputs) {
    std::set<std::string> files = {"grades.csv", "index.html"};
    if (inputs.gradebook) {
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
        mark.feedback += say("labelled", {finding.id, finding.cause}).in(language) + " ";
    }
    for (const Note& note : evidence.notes) {
        if (is_doubt(result, note)) {
            mark.concerns.push_back(note.text);
        }
    }
    for (const Adjustment& adjustment : result.adjustments) {
        mark.feedback += adjustment.reason.in(language) + " ";
    }
    mark.feedback = trimmed(mark.feedback);
    return mark;
}

Mark grade_student(const Entrant& entrant, const Inputs& inputs, const EvidenceCache& cache,
                   const ClassOptions& options, bool& was_compiled) {
    Evidence evidence = entrant.attempts == 0
                            ? Evidence{Status::no_submission, say("not_submitted")}
                            : cache.evidence_for(entrant, was_compiled);
    if (entrant.attempts > 1) {
        evidence.notes.push_back(
            {"newest_attempt", say("note.newest_attempt", {std::to_string(entrant.attempts)})});
    }
    Result result = score_evidence(cache.assignment, inputs.rubric, entrant.label,
                                   std::move(evidence), entrant.is_late);
    const auto override = inputs.overrides.find(entrant.label);
    if (override != inputs.overrides.end()) {
        override_score(result, override->second.points, override->second.reason);
    }
    const fs::path folder = options.out / student_folder(entrant);
    write_file(folder / "result.json", result_json(result, options.language));
    write_file(folder / "report.html", result_html(result, options.language));
    Mark mark = mark_of(entrant, result, options.language);
    if (override != inputs.overrides.end()) {
        mark.override_reason = override->second.reason;
    }
    return mark;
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
    return summary;
}

void tell_outcome(const ClassSummary& summary, const Inputs& inputs, const ClassOptions& options,
                  size_t compiled, std::ostream& log) {
    std::map<Status, size_t> counts;
    std::vector<std::string> concerns;
    for (const Mark& mark : summary.marks) {
        ++counts[mark.status];
        if (mark.status != Status::graded && !mark.override_reason) {
            concerns.push_back(mark.entrant->label + ": " + status_name(mark.status));
        }
        for (const Text& concern : mark.concerns) {
            concerns.push_back(mark.entrant->label + ": " + concern.in(options.language));
        }
    }
    std::vector<std::string> tallies;
    tallies.reserve(counts.size());
    for (const auto& [status, count] : counts) {
        tallies.push_back(fmt::format("{} {}", count, status_name(status)));
    }
    const auto line = [&](const Text& text) {
        log << printable(text.in(options.language)) << "\n";
    };
    line(say("outcome.tally", {std::to_string(summary.marks.size()), join(tallies, ", "),
                               std::to_string(compiled)}));
    constexpr size_t kShown = 10;
    for (size_t i = 0; i < concerns.size() && i <= kShown; ++i) {
        line(Text("  ") + (i < kShown
                               ? Text(concerns[i])
                               : say("outcome.more", {std::to_string(concerns.size() - kShown)})));
    }
    for (const Text& concern : summary.concerns) {
        line(concern);
    }
    line(say("outcome.rubric",
             {options.rubric.empty() ? say("outcome.default") : Text(options.rubric.string())}));
    if (!inputs.overrides_file.empty()) {
        line(say("outcome.overrides",
                 {std::to_string(inputs.overrides.size()), inputs.overrides_file.string()}));
    }
    line(say("outcome.overview", {(options.out / "index.html").string()}));
    line(say("outcome.grades", {(options.out / "grades.csv").string()}));
    line(say("outcome.reports", {(options.out / "students").string()}));
    if (inputs.gradebook) {
        line(say("outcome.upload", {(options.out / inputs.gradebook->file_name).string()}));
    }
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
    if (!options.overrides.empty()) {
        write_file(options.out / kOverridesMemo, inputs.overrides_file.string());
    }
    Toolchain toolchain(assignment.kit_sources);
    const EvidenceCache cache{assignment,
                              toolchain,
                              options.out / kCacheFolder,
                              grader_fingerprint(toolchain, assignment.data_folders),
                              options.name_encoding,
                              inputs.rubric.seed};
    ClassSummary summary = empty_summary(assignment, inputs);
    std::atomic<size_t> compiled = 0;
    for_each_index(summary.marks.size(), options.threads, [&](size_t index) {
        bool was_compiled = false;
        Mark& mark = summary.marks[index];
        mark = grade_student(inputs.download.entrants[index], inputs, cache, options, was_compiled);
        if (mark.override_reason && mark.score > summary.max_with_bonus) {
            mark.concerns.push_back(
                say("attention.high_override", {short_number(summary.max_with_bonus)}));
        }
        compiled += was_compiled ? 1 : 0;
    });

    if (inputs.gradebook) {
        write_file(options.out / inputs.gradebook->file_name,
                   fill_gradebook(*inputs.gradebook, summary));
    }
    write_file(options.out / "grades.csv", grades_csv(summary));
    write_file(options.out / "index.html", index_html(summary, options.language));
    output.remove_stale_files();
    tell_outcome(summary, inputs, options, compiled, log);
    return std::count_if(summary.marks.begin(), summary.marks.end(),
                         [](const Mark& mark) { return !mark.score; });
}

}  // namespace rasterlab
