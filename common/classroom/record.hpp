#pragma once

#include <map>
#include <optional>
#include <string>
#include <vector>

#include "common/io/files.hpp"

namespace rasterlab {

constexpr int kRecordFormat = 1;

/// What this folder's uploads have put in one student's cells, oldest first.
struct Written {
    std::vector<double> grades;
    std::vector<std::string> feedback;
    /// What someone else was seen to have put there since.
    std::string foreign;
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
    /// For each row of the overrides, the digests of the submissions that it may be written for.
    std::map<std::string, std::string> overrides;
    /// By the column's title, and then by the student's id.
    std::map<std::string, std::map<std::string, Written>> written;
    /// By name, a digest of each upload as it was written.
    std::map<std::string, std::string> uploads;

    /// The folder has been graded into, by a release that kept no record.
    bool is_from_before_records = false;
};

bool has_record(const fs::path& out);

/// Empty for a new folder. Throws UsageError if it is damaged, or of a later format.
Record load_record(const fs::path& out);

void save_record(const fs::path& out, const Record& record);

}  // namespace rasterlab
