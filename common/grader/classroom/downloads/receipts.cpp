#include "common/grader/classroom/downloads/receipts.hpp"

#include <yaml-cpp/yaml.h>

#include <algorithm>
#include <map>
#include <utility>

#include "common/grader/base/regex.hpp"
#include "common/grader/classroom/downloads/layouts.hpp"
#include "common/grader/classroom/messages.hpp"
#include "common/grader/intake/file_kinds.hpp"
#include "common/support/strings.hpp"
#include "common/support/unicode.hpp"

namespace rasterlab {
namespace {

/// The length of the "<Assignment>_" with which every key starts.
size_t title_length(const std::vector<Entrant>& entrants) {
    std::string shared;
    for (const Entrant& entrant : entrants) {
        if (entrant.submitted) {
            const std::string& key = entrant.key;
            shared = shared.empty() ? key : shared;
            shared.erase(std::mismatch(shared.begin(), shared.end(), key.begin(), key.end()).first,
                         shared.end());
        }
    }
    return shared.rfind('_') + 1;
}

void read_receipt(const StoredFile& receipt, Entrant& entrant) {
    static const auto name_line = regex_of(R"(^[^:\n]*: *(.*) \((.+)\))");
    const std::string text = read_file(receipt.copy).substr(0, 500);
    std::smatch match;
    if (std::regex_search(text, match, name_line) && entrant.key.ends_with("_" + match.str(2))) {
        entrant.name = printable(match.str(1));
        entrant.id = match[2];
    }
}

/// What the student typed into the attempt's text and comment, as far as it can be told apart.
std::string typed_text(const StoredFile& receipt) {
    static const auto blackboards_own = regex_of(
        R"((?:Name|Assignment|Date Submitted|Current \w+|Submission Field|Comments|Files):.*|)"
        R"(There (?:is|are) no student .*|No files were attached.*|)");
    const std::string text = receipt.copy.empty() ? "" : read_file(receipt.copy).substr(0, 2000);
    Strings lines = split(with_unix_line_ends(text), '\n');
    std::erase_if(lines, [](const std::string& line) {
        return std::regex_match(trimmed(line), blackboards_own);
    });
    return shortened(printable(join(lines, " ")), 300);
}

void doubt_attempt_without_files(const StoredFile& receipt, Entrant& entrant, bool has_files) {
    const Moment graded = entrant.submitted.value();
    const Moment newest =
        parse_moment(read_blackboard_name(receipt.name).value().attempt).value_or(graded);
    if (!has_files || newest.clock_reading > graded.clock_reading) {
        entrant.notes.push_back(
            {"text_attempt",
             tell_staff("note.text_attempt", {moment_text(newest), typed_text(receipt)}) +
                 (has_files ? tell_staff("note.earlier_graded", {moment_text(graded)}) : Text()),
             Doubt::always});
    }
}

std::string field(const YAML::Node& node, const std::string& name) {
    for (const std::string& key : {":" + name, name}) {
        if (node.IsMap() && node[key] && node[key].IsScalar()) {
            return printable(node[key].Scalar());
        }
    }
    return {};
}

/// A doubt or a failure on Gradescope's machine need not happen again on this one.
bool is_marked_for_review(const YAML::Node& details) {
    const YAML::Node results = details[":results"];
    return results && field(results, "output").starts_with("NEEDS REVIEW");
}

/// Some exports make each submission a YAML document of its own.
std::vector<std::pair<std::string, YAML::Node>> details_by_folder(const std::string& text) {
    std::vector<std::pair<std::string, YAML::Node>> all;
    for (const YAML::Node& document : YAML::LoadAll(text)) {
        for (const auto& entry : document) {
            all.emplace_back(entry.first.as<std::string>(), entry.second);
        }
    }
    return all;
}

void keep_newest(std::map<std::string, Entrant>& students, Entrant student) {
    const auto time = [](const Entrant& entrant) {
        return entrant.submitted.value_or(Moment{}).in_utc();
    };
    const auto [known, is_new] = students.try_emplace(student.key, student);
    if (!is_new) {
        student.attempts = ++known->second.attempts;
        if (time(student) >= time(known->second)) {
            known->second = student;
        }
    }
}

}  // namespace

void apply_blackboard_receipts(std::vector<Entrant>& entrants) {
    const size_t title = title_length(entrants);
    for (Entrant& entrant : entrants) {
        if (!entrant.submitted) {
            continue;
        }
        entrant.name = entrant.id = entrant.key.substr(title);
        const auto is_students = [&](const StoredFile& file) {
            const std::optional<EntryName> name = read_blackboard_name(shortened(file.name, 1000));
            return !name || !name->is_receipt || name->key != entrant.key;
        };
        std::vector<StoredFile>& files = entrant.files;
        const auto receipts = std::stable_partition(files.begin(), files.end(), is_students);
        if (receipts != files.end()) {
            if (!files.back().copy.empty()) {
                read_receipt(files.back(), entrant);
            }
            doubt_attempt_without_files(files.back(), entrant, receipts != files.begin());
            files.erase(receipts, files.end());
        }
    }
}

void apply_gradescope_metadata(std::vector<Entrant>& entrants, const StoredFile& metadata) {
    if (metadata.copy.empty() || !metadata.damage.empty()) {
        throw UsageError(metadata.name + " is damaged, is a link, or is larger than " +
                         in_mebibytes(size_limit(FileKind::class_metadata)) +
                         " MiB. Unpack the export with another program, and grade the folder");
    }
    std::map<std::string, Entrant> submissions;
    for (Entrant& entrant : entrants) {
        submissions.emplace(entrant.key, std::move(entrant));
    }
    std::map<std::string, Entrant> students;
    try {
        for (const auto& [folder, details] : details_by_folder(read_file(metadata.copy))) {
            Entrant student = submissions[folder];
            student.submitted = parse_moment(field(details, "created_at"));
            student.submission_key = folder;
            if (is_marked_for_review(details)) {
                student.concerns.push_back(tell_staff("attention.needs_review"));
            }
            for (const YAML::Node& submitter : std::as_const(details)[":submitters"]) {
                student.name = field(submitter, "name");
                student.id = field(submitter, "sid");
                student.email = field(submitter, "email");
                const std::string identity = student.id + student.email;
                student.key = student.name + "\n" + (identity.empty() ? folder : identity);
                keep_newest(students, student);
                submissions.erase(folder);
            }
        }
    } catch (const YAML::Exception& error) {
        throw UsageError(metadata.name + ", line " + std::to_string(error.mark.line + 1) + ": " +
                         error.msg);
    }
    // Folders that the file does not mention stay, under their own names.
    students.merge(submissions);
    entrants.clear();
    for (auto& [key, student] : students) {
        if (!student.key.empty()) {
            entrants.push_back(std::move(student));
        }
    }
}

}  // namespace rasterlab
