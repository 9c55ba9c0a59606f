#pragma once

#include "common/grader/classroom/run/inputs.hpp"

namespace rasterlab {

/// A person's decisions about one student, less those that were for an earlier submission.
struct Rulings {
    MarksRow marks;
    const Override* override = nullptr;
    /// For the report and for the class's page: what was for an earlier submission.
    std::vector<Note> notes = {};
    std::vector<Text> concerns = {};
    /// Their "replace" was for another export of the gradebook.
    bool is_replace_spent = false;
    /// As the record's `overrides`.
    std::map<std::string, std::string> meant_for = {};
};

/// `digest` is of their submission, and `strays` are of those whose owner is uncertain.
Rulings rulings_about(const Entrant& entrant, const Inputs& inputs, const std::string& digest,
                      const std::string& strays, double max_score);

}  // namespace rasterlab
