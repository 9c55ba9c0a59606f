#pragma once

#include <map>
#include <string>
#include <vector>

namespace rasterlab::repair {

/// What one of the student's functions gave.
struct Measured {
    /// The name that the assignment gives it.
    std::string function;
    /// One for each call that was made, and one for each that returned.
    std::vector<std::vector<float>> arguments;
    std::vector<std::vector<float>> results;
    /// The "file:line" of its definition.
    std::string where = {};
    /// Whether to look for a repair. The others must only stay as they are.
    bool is_sought = false;
    /// Without these, a repair must make the whole function right. With them, it need only cure
    /// some of these findings. Each has its symptom: its id, and how it showed.
    std::map<std::string, std::string> symptoms = {};
    /// What the assignment's trials must know of the first examination, by names of its own.
    std::map<std::string, int> settings = {};
};

}  // namespace rasterlab::repair
