#include "common/classroom/feedback.hpp"

#include <algorithm>

#include "common/classroom/names.hpp"
#include "common/classroom/output_folder.hpp"
#include "common/io/archive_writer.hpp"
#include "common/text/strings.hpp"

namespace rasterlab {
namespace {

/// Both platforms split a name at its underscores, and look for numbers among the parts.
std::string feedback_name(const Entrant& entrant, const Inputs& inputs) {
    const Platform platform = inputs.download.platform;
    // An unmatched entry's number may be a team's, and would send its report to a stranger.
    const bool is_known = !entrant.id.empty() &&
                          (!inputs.gradebook ||
                           (entrant.roster_row && (entrant.attempts > 0 ||
                                                   inputs.gradebook->roster.platform == platform)));
    if (platform == Platform::canvas && !entrant.upload_id.empty()) {
        const std::string name = plain_name(entrant.name);
        const std::string ids = "_" + entrant.id + "_" + entrant.upload_id + "_feedback.html";
        return entrant.name == "anon_" + entrant.id
                   ? "anon" + ids
                   : (parse_number(name) ? "student" : safe_file_name(name)) + ids;
    }
    if (platform == Platform::moodle && is_known) {
        std::string name = safe_file_name(entrant.name);
        std::replace(name.begin(), name.end(), '_', ' ');
        return trimmed(name) + "_" + entrant.id + "_assignsubmission_file_feedback.html";
    }
    if (entrant.id.empty() || contains(entrant.name, entrant.id)) {
        return entrant.folder + ".html";
    }
    return safe_file_name(entrant.id + "_" + entrant.name) + ".html";
}

}  // namespace

void write_feedback(const Inputs& inputs, const ClassSummary& summary, const fs::path& out) {
    std::map<std::string, fs::path> reports;
    for (const Mark& mark : summary.marks) {
        const Entrant& entrant = *mark.entrant;
        // Canvas attaches a comment to a file that was handed in.
        if (mark.is_withheld ||
            (inputs.download.platform == Platform::canvas && entrant.attempts == 0)) {
            continue;
        }
        std::string name = feedback_name(entrant, inputs);
        while (!reports.emplace(name, out / student_folder(entrant) / "report.html").second) {
            name.insert(name.rfind('.'), "-2");
        }
    }
    zip_files(reports, out / kFeedbackFile);
}

}  // namespace rasterlab
