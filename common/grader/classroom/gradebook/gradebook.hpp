#pragma once

#include "common/grader/classroom/roster/roster.hpp"
#include "common/grader/pipeline/assignment.hpp"

namespace rasterlab {

/// The roster, with a column to put this assignment's grades in.
struct Gradebook {
    Roster roster;
    /// None if several could be the assignment's. Nothing is uploaded then.
    std::optional<size_t> column;
    /// The headings of those several.
    Row rival_columns = {};
    bool is_new_column = false;
    /// Canvas, Moodle or Blackboard will import it, where a plain list stays with the staff.
    bool is_for_platform = false;
    /// canvas.csv, moodle.csv or gradebook.csv.
    std::string file_name = {};
    /// What a person should know about the choice of column.
    std::vector<Text> concerns = {};
};

/// The most that the gradebook allows in this row of its column, if it says.
std::optional<double> maximum_for(const Gradebook& book, size_t row);

/// "title" of Canvas's "Title (4711)" or Blackboard's "Title [Total Pts: 10] |4711". Nothing for
/// any other heading.
std::optional<std::string> platform_title(const std::string& heading);

bool is_blackboards_column(const std::string& heading);

/// Finds the column called `heading`, or if that is empty the one that is plainly this
/// assignment's, or else adds one. Throws UsageError if a named or required column is not there, or
/// does not take points.
Gradebook open_gradebook(Roster roster, const std::string& heading, const Assignment& assignment);

}  // namespace rasterlab
