#include "common/grader/classroom/run/feedback.hpp"

#include <algorithm>

#include "common/grader/classroom/messages.hpp"
#include "common/grader/classroom/roster/names.hpp"
#include "common/grader/reports/writers.hpp"
#include "common/judging/text_report.hpp"
#include "common/support/strings.hpp"

namespace rasterlab {
namespace {

/// Where a report goes.
struct Address {
    /// Its name in feedback.zip. The ending says what it holds.
    std::string file;
    /// Others may receive it too.
    bool is_shared = false;
};

/// By its ending, in the order of preference, what a Canvas upload can be answered with.
const std::vector<std::pair<std::string, Row>> kCanvasEndings = {
    {".html", {".html", ".htm"}},
    {".zip", {".zip"}},
    {".tar.gz", {".gz", ".tgz"}},
    {".tar", {".tar"}},
    {".7z", {".7z"}},
    {".txt", {".cpp", ".cc", ".cxx", ".c", ".hpp", ".h", ".txt", ".md"}}};

/// Canvas gives a file the name of the upload whose number it carries, so it must be of that kind.
std::optional<Address> canvas_address(const Entrant& entrant) {
    const DownloadEntry& entry = entrant.entry;
    const std::string name = plain_name(entry.name);
    // It looks for numbers among the parts of the file's name.
    const std::string named = parse_number(name) ? "student" : safe_file_name(name);
    const std::string start = entry.name == "anon_" + entry.id ? "anon" : named;
    // An entry that is spelled in any other way than the student's own name may be a group's.
    const bool is_shared = !entrant.group.empty() || !has(spellings_of(entrant.name), name);
    for (const auto& [ours, theirs] : kCanvasEndings) {
        for (const auto& [number, file] : entry.uploads) {
            if (has(theirs, extension_of(file))) {
                return Address{start + "_" + entry.id + "_" + number + "_feedback" + ours,
                               is_shared};
            }
        }
    }
    return std::nullopt;
}

Address moodle_address(const Entrant& entrant) {
    const DownloadEntry& entry = entrant.entry;
    std::string name = safe_file_name(entry.is_groups ? entry.name : entrant.name);
    std::ranges::replace(name, '_', ' ');
    return {trimmed(name) + "_" + (entry.is_groups ? entry.id : entrant.id) +
                "_assignsubmission_file_feedback.html",
            entry.is_groups};
}

std::optional<Address> address_of(const Entrant& entrant, Platform platform) {
    if (platform == Platform::canvas) {
        return canvas_address(entrant);
    }
    if (platform == Platform::moodle) {
        return moodle_address(entrant);
    }
    // The staff hand these out, and the folder's name is unique.
    const bool needs_id = !entrant.id.empty() && !contains(entrant.label, entrant.id);
    return Address{(needs_id ? safe_file_name(entrant.id) + "_" : "") + entrant.folder + ".html"};
}

/// Moodle reads the number in a name as a team's if the assignment has teams, though some releases
/// read it as a participant's even then.
class MoodleNumbers {
public:
    explicit MoodleNumbers(const Inputs& inputs)
        : are_participants_(inputs.gradebook && inputs.gradebook->roster.worksheet) {
        for (const Entrant& entrant : inputs.download.entrants) {
            has_teams_ = has_teams_ || entrant.entry.is_groups;
            has_individuals_ = has_individuals_ || is_own_entry(entrant);
            if (entrant.roster_row) {
                participants_[entrant.id] = &entrant;
            }
        }
    }

    bool reach_only(const Entrant& entrant) const {
        const DownloadEntry& entry = entrant.entry;
        if (entry.is_groups) {
            const auto namesake = participants_.find(entry.id);
            return are_participants_ && !entry.id.empty() &&
                   (namesake == participants_.end() || namesake->second->group == entrant.group);
        }
        return is_own_entry(entrant) || (are_participants_ && has_individuals_ && !has_teams_);
    }

private:
    static bool is_own_entry(const Entrant& entrant) {
        return !entrant.entry.id.empty() && entrant.entry.id == entrant.id &&
               !entrant.entry.is_groups && entrant.doubt_of_owner.empty();
    }

    /// The roster's ids are participants' numbers.
    bool are_participants_;
    bool has_teams_ = false;
    bool has_individuals_ = false;
    std::map<std::string, const Entrant*> participants_;
};

bool is_own_page(const Address& address) {
    return !address.is_shared && address.file.ends_with(".html");
}

std::string draft_name(const Entrant& entrant, const Address& address) {
    return student_folder(entrant) + (is_own_page(address) ? "/report.html" : "/feedback");
}

std::string report_as(const std::string& file, const Result& result, Language language) {
    if (file.ends_with(".txt")) {
        return result_text(result, {language});
    }
    const std::string page = result_html(result, language);
    const std::map<std::string, ArchiveFormat> archives = {{".zip", ArchiveFormat::zip},
                                                           {".gz", ArchiveFormat::tar_gz},
                                                           {".tar", ArchiveFormat::tar},
                                                           {".7z", ArchiveFormat::seven_zip}};
    const auto format = archives.find(extension_of(file));
    return format == archives.end() ? page : pack({{"feedback.html", page}}, format->second);
}

}  // namespace

void draft_feedback(const Entrant& entrant, const Inputs& inputs, const Result& own,
                    const std::function<Result()>& shared, const OutputFolder& output) {
    const std::optional<Address> address = address_of(entrant, inputs.download.platform);
    if (address && !is_own_page(*address)) {
        output.write_draft(
            draft_name(entrant, *address),
            report_as(address->file, address->is_shared ? shared() : own, inputs.language));
    }
}

void pack_feedback(const Inputs& inputs, ClassSummary& summary, const OutputFolder& output) {
    const Platform platform = inputs.download.platform;
    const MoodleNumbers numbers(inputs);
    const bool has_comment_column = inputs.gradebook && inputs.gradebook->roster.worksheet &&
                                    inputs.gradebook->roster.worksheet->feedback;
    // By each file's name, its receivers and their drafts of it.
    std::map<std::string, std::map<StudentSummary*, fs::path>> drafts;
    for (StudentSummary& student : summary.students) {
        const Entrant& entrant = *student.entrant;
        const std::optional<Address> address = address_of(entrant, platform);
        if (address && !student.is_left &&
            (platform != Platform::moodle || numbers.reach_only(entrant))) {
            drafts[address->file][&student] = output.draft(draft_name(entrant, *address));
            // Moodle's worksheet carries a member's own comment, if it has a column for one.
            if (address->is_shared && student.is_ready() && student.has_own_comment &&
                !has_comment_column) {
                student.concerns.push_back(tell_staff("attention.comment_unsent"));
            }
        } else if (student.is_ready() && entrant.attempts > 0) {
            student.concerns.push_back(platform == Platform::canvas
                                           ? tell_staff("attention.no_upload_fits")
                                           : tell_staff("attention.number_is_unsure"));
        }
    }
    std::map<std::string, fs::path> files;
    for (const auto& [file, receivers] : drafts) {
        const fs::path& first = receivers.begin()->second;
        const bool is_for_all = std::ranges::all_of(receivers, [&](const auto& one) {
            return one.first->is_ready() &&
                   (one.second == first || read_file(one.second) == read_file(first));
        });
        if (is_for_all) {
            files[file] = first;
        }
        for (const auto& [student, draft] : receivers) {
            if (!is_for_all && student->is_ready()) {
                student->concerns.push_back(tell_staff("attention.group_feedback"));
            }
        }
    }
    zip_files(files, output.draft(kFeedbackFile));
}

}  // namespace rasterlab
