#pragma once

#include <map>
#include <optional>
#include <string>
#include <vector>

#include "common/judging/evidence.hpp"
#include "common/support/files.hpp"

namespace rasterlab {

constexpr int kRecordFormat = 1;
/// Within the output folder.
constexpr const char* kRecordFile = ".rasterlab/record.json";

/// What this folder's uploads have put in one student's cells, oldest first.
struct Written {
    std::vector<double> grades;
    Strings feedback;
    /// What someone else was seen to have put there since.
    std::string foreign;
};

/// Enough of one submission to score it again, once the download no longer has it.
struct GradedAttempt {
    std::vector<Check> checks = {};
    /// Their ids.
    Strings notes = {};
    std::map<std::string, double> by_hand = {};
    bool is_late = false;
    double late_percent = 0;
    bool is_in_doubt = true;
    /// A digest of the settings under which the checks and the penalty hold.
    std::string terms = {};
};

/// What one student's score was made of, so that the next run can say why it moved.
struct Standing {
    /// The entrant's, by which they are known again under another label.
    std::string key = {};
    /// A digest of the status and the checks, before any rubric.
    std::string verdict = {};
    /// The grader's own items, less note penalties.
    double automatic = 0;
    /// Whether it was late, and by how many days.
    std::string lateness = {};
    /// The cells of marks.csv that were used, by heading, and the override's row as "override".
    std::map<std::string, std::string> marks = {};

    /// A record may lack the rest. These are all the submissions of theirs so far, by digest.
    std::map<std::string, GradedAttempt> attempts = {};
    /// The last submission that Moodle's worksheet had a date for, and that date.
    std::string dated_work = {};
    std::string date = {};
    /// The times in their row of marks.csv, used or not, in seconds since 1970.
    std::map<std::string, std::string> times = {};
    /// The last grade of somebody else's that an upload was allowed to replace.
    std::string replaced = {};
    /// They were absent in a run with --zero-absent.
    bool is_zeroed = false;
};

/// What the output folder remembers from one run to the next.
struct Record {
    /// Which one it holds. None for a new folder.
    std::optional<int> assignment;
    /// By flag.
    std::map<std::string, std::string> settings;
    /// By label: a digest of each student's files, and their score, as of the last run.
    std::map<std::string, std::string> submissions;
    std::map<std::string, double> scores;
    /// The digests of the submissions whose owner was uncertain, with spaces between.
    std::string strays;
    /// For each override and each mark, what it is for: the digests of submissions or of an export,
    /// or a maximum.
    std::map<std::string, std::string> overrides;
    /// By the column's title, and then by the student's id.
    std::map<std::string, std::map<std::string, Written>> written;
    /// By name, a digest of each upload as it was written.
    std::map<std::string, std::string> uploads;

    /// A record may lack the rest. These three are digests of the grader, and of what the rubric
    /// says about points and about lateness.
    std::string grader;
    std::string rubric;
    std::string late_policy;
    /// By label.
    std::map<std::string, Standing> standings;
    /// A digest of marks.csv as it was written, with nothing filled in.
    std::string ready_sheet;
    /// Where the output folder was when the settings' paths were stored.
    std::string folder;

    /// The folder has been graded into, by a release that kept no record.
    bool is_from_before_records = false;

    Standing standing_of(const std::string& label) const {
        return standings.contains(label) ? standings.at(label) : Standing();
    }
};

bool has_record(const fs::path& out);

/// Empty for a new folder. Throws UsageError if it is damaged, or of a later format.
Record load_record(const fs::path& out);

std::string record_text(const Record& record);

}  // namespace rasterlab
