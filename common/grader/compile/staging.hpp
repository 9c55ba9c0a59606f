#pragma once

#include "common/grader/compile/plan.hpp"

namespace rasterlab {

/// One way of asking the compiler for a wanted function.
struct Probe {
    /// Its place in the plan's list.
    size_t wanted;
    /// The namespace or class to look in, or nothing for wherever the bare name leads.
    std::string scope;
    /// The one unit to ask, if not all.
    std::optional<size_t> unit = {};

    bool operator==(const Probe&) const = default;
};

/// How far the text that is compiled departs from the student's. Its includes are always respelled.
struct Staging {
    /// Leaves out what the wanted functions do not use.
    bool is_trimmed = false;
    std::vector<Probe> probes = {};
    /// Names that the student declares, and that this system's headers have taken.
    Strings own_names = {};
    /// Functions with an error, which trimming keeps for a name that may be only a variable's.
    std::set<const Definition*> broken = {};
};

/// Copies of the units and their headers, as the compiler sees them. Lines keep their numbers.
struct Staged {
    /// File i is called staged_name(i). The units come first.
    Sources sources;
    /// What each of them has become.
    Strings texts;
    /// Everything that was written, to be sure afterwards that it was still there.
    std::vector<fs::path> files;
    /// For each unit, those of them that only other units read.
    std::vector<std::set<fs::path>> unread;
    /// The includes that are neither the submission's nor Eigen's or OpenCV's. The compiler says
    /// `kAbsentMark` and the index of each that this machine lacks.
    Strings outside_headers;
    /// The words of the functions that were compiled, and of those that were left out.
    std::set<std::string_view> kept_words;
    std::set<std::string_view> left_out_words;
};

constexpr std::string_view kStagedPrefix = "student-";
constexpr std::string_view kAbsentMark = "rasterlab-absent-";
/// The header that comes before each unit, and how the name of the one that comes after it starts.
constexpr const char* kPrologueName = "before.hpp";
constexpr std::string_view kProbesPrefix = "probes-";

std::string staged_name(size_t index);

/// The symbol under which a unit exports a probe.
std::string entry_name(size_t unit, size_t probe);

/// Whether the sources declare a class, and not a namespace, of this perhaps qualified name.
bool is_class(const Sources& sources, const std::string& scope);

Staged stage(const Submission& submission, const BuildPlan& plan, const Staging& staging,
             const fs::path& folder);

}  // namespace rasterlab
