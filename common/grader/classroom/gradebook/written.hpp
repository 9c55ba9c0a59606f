#pragma once

#include <algorithm>
#include "common/grader/classroom/gradebook/gradebook.hpp"
#include "common/grader/classroom/state/record.hpp"

/// Tells what this folder wrote in a gradebook from what a person did.
namespace rasterlab {

/// By which the record knows them.
std::string person_key(const RosterPerson& person);

/// The gradebook must have a column.
Written& written_for(const Gradebook& book, const RosterPerson& person, Record& record);

/// As gradebooks keep it.
double in_hundredths(double grade);

/// What stays the same when Moodle stores a comment and exports it again: not its tags or entities.
std::string feedback_key(const std::string& html);

/// Whether the platform's value is one that we wrote. Those before it can no longer come back.
template <typename Value>
bool take_as_ours(std::vector<Value>& history, const Value& value) {
    const auto found = std::ranges::find(history, value);
    const bool is_ours = found != history.end();
    history.erase(history.begin(), is_ours ? found : history.begin());
    return is_ours;
}

template <typename Value>
void remember(std::vector<Value>& history, const Value& value) {
    if (history.empty() || history.back() != value) {
        history.push_back(value);
    }
}

/// Reads what a release that kept no record wrote, from its grades.csv and its upload in `out`.
void recover_earlier_run(const fs::path& out, const std::optional<Gradebook>& book, Record& record);

}  // namespace rasterlab
