#pragma once

#include <optional>
#include <string>

namespace rasterlab {

/// As a regular expression.
constexpr const char* kChineseDigit = "(?:一|二|三|四|五|六|七|八|九)";

/// The assignment that a name speaks of: "Assignment04", "hw_5", "作业六", "第7次作业".
std::optional<int> named_assignment(const std::string& name);

/// The rest of such a name, in lower case.
std::string without_assignment_name(const std::string& name);

/// How surely a folder's number is an assignment's.
enum class Naming {
    /// As `named_assignment` reads it.
    assignment,
    /// A part of a course: "ch1", "Course01".
    part,
    /// No word at all: "03_shading".
    bare,
    /// Any other word that is not a version's: "demo-01", but not "v2".
    any
};

/// The number in the outermost part of the path that has one in that naming.
std::optional<int> number_in_path(const std::string& path, Naming naming);

/// Whether some part of the path is named for this assignment.
bool names_assignment(const std::string& path, int number);

/// How many leading folders two paths share.
size_t shared_folders(const std::string& left, const std::string& right);

/// What is left of the path below that many folders.
std::string below_folders(const std::string& path, size_t count);

/// Whether, where the two paths part, `path` enters the folder of another assignment than `home`'s.
bool is_of_another_assignment(const std::string& path, const std::string& home);

}  // namespace rasterlab
