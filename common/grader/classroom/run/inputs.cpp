#include "common/grader/classroom/run/inputs.hpp"

#include <fmt/format.h>

#include "common/grader/base/digest.hpp"
#include "common/grader/classroom/downloads/matching.hpp"
#include "common/grader/classroom/gradebook/written.hpp"
#include "common/grader/classroom/run/steps.hpp"
#include "common/support/strings.hpp"

namespace rasterlab {
namespace {

bool lies_in(const fs::path& path, const fs::path& folder) {
    return *fs::weakly_canonical(path).lexically_relative(fs::weakly_canonical(folder)).begin() !=
           "..";
}

/// Or students' work would be taken for the grader's files, or the other way round.
void require_apart(const ClassOptions& options, const Record& record) {
    if (fs::equivalent(options.out, options.download)) {
        throw UsageError("--out must not be the class's own folder");
    }
    for (const char* own : {"students", "sources", "history"}) {
        if (lies_in(options.download, options.out / own)) {
            throw UsageError(
                fmt::format("the class is in {}, where grading writes. Choose another --out",
                            (options.out / own).string()));
        }
    }
    if (has_record(options.out) || record.is_from_before_records ||
        !lies_in(options.out, options.download)) {
        return;
    }
    for (const fs::directory_entry& entry : fs::directory_iterator(options.out)) {
        const std::string name = entry.path().filename();
        if (!name.starts_with('.') && !is_one_of(extension_of(name), {".csv", ".xlsx", ".yaml"})) {
            throw UsageError(
                fmt::format("{} is in the class's folder and holds {}, so it may be a "
                            "student's. Choose another --out",
                            options.out.string(), name));
        }
    }
}

}  // namespace

Inputs read_inputs(const Assignment& assignment, const ClassOptions& options) {
    Record record = load_record(options.out);
    if (record.assignment.value_or(assignment.number) != assignment.number) {
        throw UsageError(fmt::format("{} holds the grades of assignment {}. Choose another --out",
                                     options.out.string(), *record.assignment));
    }
    record.assignment = assignment.number;
    const FolderPlaces places{record.folder, fs::canonical(options.out)};
    const SettingsInForce in_force = settings_in_force(
        options.settings, options.forgets_settings ? StoredSettings() : record.settings, places);
    record.folder = places.now;
    const Settings& settings = in_force.settings;
    Inputs inputs{std::move(record), in_force, language_named(settings.language),
                  settings.zip_encoding.empty() ? kDefaultNameEncoding : settings.zip_encoding,
                  load_rubric(assignment, settings.rubric)};
    inputs.hints = hints_in_force(hints_named(settings.hints), inputs.rubric.hints);
    inputs.overrides_file = settings.overrides.empty() && fs::exists(options.out / "overrides.csv")
                                ? options.out / "overrides.csv"
                                : fs::path(settings.overrides);
    if (!settings.roster.empty()) {
        inputs.gradebook = open_gradebook(
            read_roster(settings.roster, {settings.roster_encoding, settings.csv_encoding},
                        settings.id_column),
            settings.grade_column, assignment);
        inputs.gradebook_digest = sha256_hex(csv_text(inputs.gradebook->roster.table.rows));
    }
    if (!settings.groups.empty()) {
        if (!inputs.gradebook) {
            throw UsageError("--groups needs --roster too. One file may serve as both");
        }
        read_teams(settings.groups,
                   {settings.groups == settings.roster ? settings.roster_encoding : "",
                    settings.csv_encoding},
                   inputs.gradebook->roster);
    }
    require_apart(options, inputs.record);
    std::vector<fs::path> not_students = {options.out, settings.rubric, settings.roster,
                                          settings.groups, inputs.overrides_file};
    std::erase(not_students, fs::path());
    inputs.download = read_download(options.download, settings.pattern, inputs.name_encoding,
                                    not_students, assignment.answer_file);
    if (inputs.gradebook) {
        match_roster(inputs.download, inputs.gradebook->roster, {stem_of(assignment.answer_file)});
    }
    std::vector<Entrant>& entrants = inputs.download.entrants;
    name_entrants(entrants);
    inputs.platform_has_deadline = shows_deadline(entrants);
    inputs.seen[kMarksFile] = digest_if_there(options.out / kMarksFile);
    inputs.marks =
        read_marks(options.out, inputs.record,
                   {inputs.rubric, entrants, settings.csv_encoding, inputs.name_encoding});
    if (!inputs.marks.file.empty()) {
        inputs.seen.emplace(inputs.marks.file.filename(), digest_if_there(inputs.marks.file));
    }
    std::set<std::string> submissions;
    for (const Entrant& entrant : entrants) {
        // Only so that a missing time zone is refused before anything is written.
        lateness_for(entrant, inputs, inputs.marks_of(entrant), "");
        if (submissions.insert(entrant.submission_key).second || entrant.submission_key.empty()) {
            inputs.first_of_teams.insert(entrant.label);
        }
    }
    if (!inputs.overrides_file.empty()) {
        inputs.overrides = read_overrides(
            inputs.overrides_file, {settings.overrides_encoding, settings.csv_encoding}, entrants);
    }
    if (inputs.record.is_from_before_records) {
        recover_earlier_run(options.out, inputs.gradebook, inputs.record);
    }
    return inputs;
}

}  // namespace rasterlab
