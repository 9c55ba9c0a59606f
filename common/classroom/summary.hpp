#pragma once

#include <map>
#include <optional>

#include "common/classroom/attachments.hpp"
#include "common/classroom/changes.hpp"
#include "common/classroom/roster.hpp"
#include "common/score/result.hpp"

namespace rasterlab {

/// What the class's files need of one student's result. The rest is written and forgotten, so that
/// memory does not grow with the class. grade_apart.cpp lists the members too, to pass them on.
struct Mark {
    const Entrant* entrant = nullptr;
    Status status = Status::graded;
    Text detail;
    std::optional<double> score;
    /// None for an item that is not marked yet.
    std::vector<std::optional<double>> item_points;
    bool is_late = false;
    std::optional<std::string> override_reason;
    std::vector<std::string> findings;
    std::vector<Text> concerns;
    std::string feedback;
    std::string answer_digest;
    std::string thumbnail;
    bool needs_person = false;
    /// Of all their files.
    std::string submission_digest = {};
    bool was_compiled = false;
    /// By id, whatever the student was told of them.
    std::map<std::string, Text> causes = {};
    double bonus = 0;
    HandMarks hand = {};
    /// Its 0 is the late policy's.
    bool is_past_last_day = false;
    /// There is nothing of theirs to grade, and why that may not mean a 0.
    bool is_absent = false;
    Text doubt_of_absence = {};
    /// It was kept from the upload, for a doubt that its report does not tell of.
    bool is_withheld = false;
    std::string shape_digest = {};
    std::vector<Attachment> attachments = {};
    /// All that the output folder has of theirs, the attachments included.
    FileNames files = {};
    Standing standing = {};
    /// By each of a person's decisions, the digests of the submissions that it is for.
    std::map<std::string, std::string> decisions = {};
};

struct ClassSummary {
    Text title;
    std::vector<RubricItem> items;
    double max_score = 0;
    double max_with_bonus = 0;
    std::vector<Mark> marks;
    /// About the class as a whole.
    std::vector<Text> concerns;
    std::vector<Change> changes = {};
};

/// grades.csv, with a byte-order mark so that Excel reads it as UTF-8.
std::string grades_csv(const ClassSummary& summary);

/// From the output folder.
std::string report_path(const Mark& mark);

}  // namespace rasterlab
