#pragma once

#include <map>

#include "common/text/text.hpp"

/// The command line of a student's programs. `rasterlab` uses CLI11, but that alone would add a
/// fifth to a student's first build.
namespace rasterlab {

struct Flag {
    /// Such as "--fov" or "-r". With no dash, it is an argument that is known by its place.
    std::string name;
    /// What its value looks like, or empty if it takes none.
    std::string form;
    Text help;
    std::string other_name = {};
};

/// What was typed for each flag that was given, by its name.
using FlagValues = std::map<std::string, std::string>;

/// A value follows its flag as in `--fov 60`, `--fov=60` or `-r20`. Throws UsageError.
FlagValues read_flags(const std::vector<Flag>& flags, const std::vector<std::string>& arguments);

/// A viewer's own flags, among those that every viewer has. `rasterlab preview` takes a submission.
std::vector<Flag> with_usual_flags(std::vector<Flag> flags, bool takes_submission);

/// What those usual flags say. Both throw UsageError.
Language language_in(const FlagValues& values);
std::string submission_in(const FlagValues& values);

/// One line for each.
std::string describe_flags(const std::vector<Flag>& flags, Language language);

}  // namespace rasterlab
