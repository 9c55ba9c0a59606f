#pragma once

#include "common/classroom/summary.hpp"

namespace rasterlab {

/// The roster, with a column to put this assignment's grades in.
struct Gradebook {
    Roster roster;
    size_t column = 0;
    bool is_new_column = false;
    /// canvas.csv, moodle.csv or gradebook.csv.
    std::string file_name;
};

/// Finds the column called `heading`, or if that is empty the one that is plainly this
/// assignment's, or else adds one. Throws UsageError if a named or required column is not there.
Gradebook open_gradebook(Roster roster, const std::string& heading, const Assignment& assignment);

/// The file to upload. A mark that needs a person's eye is left as it was. Adds to the summary's
/// concerns whatever it had to decide.
std::string fill_gradebook(Gradebook gradebook, ClassSummary& summary);

}  // namespace rasterlab
