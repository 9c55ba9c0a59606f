#include "common/grader/classroom/state/record.hpp"

#include <nlohmann/json.hpp>

#include "common/grader/classroom/state/record_json.hpp"
#include "common/grader/classroom/state/replacement.hpp"
#include "common/grader/pipeline/assignment.hpp"

namespace rasterlab {

NLOHMANN_DEFINE_TYPE_NON_INTRUSIVE(Written, grades, feedback, foreign)
NLOHMANN_DEFINE_TYPE_NON_INTRUSIVE(Record, settings, submissions, scores, strays, overrides,
                                   written, uploads, grader, rubric, late_policy, standings,
                                   ready_sheet)

namespace {

fs::path record_path(const fs::path& out) {
    return out / kRecordFile;
}

/// Such a folder remembers only where its overrides are.
Record from_before_records(const fs::path& out) {
    Record record;
    record.is_from_before_records = fs::exists(out / kStateFolder / "written");
    if (record.is_from_before_records) {
        record.assignment = kDefaultAssignment;
    }
    if (const fs::path memo = out / kStateFolder / "overrides-path"; fs::exists(memo)) {
        record.settings["--overrides"] = read_file(memo);
    }
    return record;
}

/// Fills in what a record may lack from what it has.
nlohmann::json whole_standing(const nlohmann::json& standing, const std::string& label,
                              const nlohmann::json& record) {
    Standing defaults{.times = standing.at("marks")};
    if (const std::string work = record.at("submissions").value(label, ""); !work.empty()) {
        defaults.attempts[work] = {};
    }
    nlohmann::json whole = defaults;
    whole.update(standing);
    return whole;
}

}  // namespace

bool has_record(const fs::path& out) {
    std::error_code unreachable;
    return fs::exists(record_path(out), unreachable);
}

Record load_record(const fs::path& out) {
    if (!has_record(out)) {
        return from_before_records(out);
    }
    try {
        nlohmann::json json = nlohmann::json::parse(read_file(record_path(out)));
        if (json.at("format") != kRecordFormat) {
            throw UsageError(record_path(out).string() +
                             " was written by a later release of rasterlab");
        }
        const nlohmann::json blank = Record();
        for (const char* key : {"grader", "rubric", "late_policy", "standings", "ready_sheet"}) {
            json.emplace(key, blank.at(key));
        }
        for (const auto& standing : json.at("standings").items()) {
            standing.value() = whole_standing(standing.value(), standing.key(), json);
        }
        Record record = json.get<Record>();
        record.assignment = json.value("assignment", kDefaultAssignment);
        record.folder = json.value("folder", "");
        return record;
    } catch (const nlohmann::json::exception& error) {
        throw UsageError(record_path(out).string() + " is damaged (" + error.what() +
                         "). Restore it, or remove it and name the rubric and the roster again");
    }
}

std::string record_text(const Record& record) {
    nlohmann::json json = record;
    json["format"] = kRecordFormat;
    json["assignment"] = record.assignment.value();
    json["folder"] = record.folder;
    return json.dump(1, ' ', false, nlohmann::json::error_handler_t::replace) + "\n";
}

}  // namespace rasterlab
