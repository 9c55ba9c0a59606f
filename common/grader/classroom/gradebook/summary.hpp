#pragma once

#include <map>
#include <optional>

#include "common/grader/classroom/gradebook/changes.hpp"
#include "common/grader/classroom/roster/roster.hpp"
#include "common/grader/classroom/state/attachments.hpp"
#include "common/judging/result.hpp"

namespace rasterlab {

/// What must be known before a grade is uploaded.
enum class Fact { owner, score, lateness, cell };

/// One of them that is not known, with the reason and the remedy.
struct Gap {
    Fact fact;
    Text text;

    bool operator==(const Gap&) const = default;
};

/// What the class's files need of one student's result. The rest is written and forgotten, so that
/// memory does not grow with the class. grade_apart.cpp lists the members too, to pass them on.
struct StudentSummary {
    const Entrant* entrant = nullptr;
    Status status = Status::graded;
    Text detail;
    std::optional<double> score;
    /// None for an item that is not marked yet.
    std::vector<std::optional<double>> item_points;
    bool is_late = false;
    std::optional<std::string> override_reason;
    Strings findings;
    /// Worth a look, but no reason to wait.
    std::vector<Text> concerns;
    std::string feedback;
    std::string answer_digest;
    std::string thumbnail;
    /// The notes that make the score provisional, and the items that wait for a mark by hand.
    std::vector<Note> doubts = {};
    Strings unmarked = {};
    LateDoubt late_doubt = LateDoubt::none;
    /// Of all their files.
    std::string submission_digest = {};
    bool was_compiled = false;
    /// By id, whatever the student was told of them.
    std::map<std::string, Text> causes = {};
    double bonus = 0;
    StaffAdditions hand = {};
    /// Its 0 is the late policy's.
    bool is_past_last_day = false;
    /// There is nothing of theirs to grade.
    bool is_absent = false;
    bool has_extension = false;
    bool has_own_comment = false;
    /// As in MarksRow and Rulings.
    bool keeps_cell = false;
    std::string grade_to_replace = {};
    bool is_replace_spent = false;
    std::string shape_digest = {};
    std::vector<Attachment> attachments = {};
    /// All that the output folder has of theirs, the attachments included.
    FileNames files = {};
    Standing standing = {};
    /// By each of a person's decisions, the digests of the submissions that it is for.
    std::map<std::string, std::string> decisions = {};

    /// The rest is for readiness.cpp to decide, once the whole class is graded.
    std::vector<Gap> gaps = {};
    /// Nothing is missing, and nothing is uploaded either: they are excused, for instance.
    bool is_left = false;
    /// The score as the gradebook counts it.
    std::optional<double> uploaded = {};

    bool is_ready() const { return gaps.empty() && !is_left; }
};

struct ClassSummary {
    Text title;
    std::vector<RubricItem> items;
    double max_score = 0;
    double max_with_bonus = 0;
    std::vector<StudentSummary> students;
    /// About the class as a whole.
    std::vector<Text> concerns;
    std::vector<Change> changes = {};
    /// How many of the absent wait for nothing but --zero-absent.
    size_t zeros_waiting = 0;
    /// The names of the upload, if there is one, and of the sheet of marks.
    std::string upload_file = {};
    std::string marks_file = {};

    void mention_once(const Text& concern);
};

/// "5 ready, 2 waiting".
Text readiness_text(const ClassSummary& summary);

/// In words, where `status_text` has the name in English.
Text status_for_staff(Status status);

/// grades.csv, with a byte-order mark so that Excel reads it as UTF-8.
std::string grades_csv(const ClassSummary& summary);

/// From the output folder.
std::string report_path(const StudentSummary& student);

}  // namespace rasterlab
