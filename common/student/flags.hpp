#pragma once

#include <array>
#include <map>
#include <string>
#include <vector>
#include "common/support/text.hpp"

/// The command line of a student's programs, as a table with its help in both languages.
namespace rasterlab {

struct Flag {
    /// Such as "--fov" or "-r". With no dash, it is an argument that is known by its place.
    std::string name;
    /// What its value looks like, or empty if it takes none.
    std::string form;
    Text help;
    std::string other_name = {};
    /// A course without the bonus does not have it.
    bool is_for_bonus = false;
};

/// What was typed for each flag that was given, by its name.
using FlagValues = std::map<std::string, std::string>;

/// Throws UsageError.
FlagValues read_flags(const std::vector<Flag>& flags, Strings arguments);

/// For --help.
std::string describe_flags(const std::vector<Flag>& flags, Language language);

/// The "X,Y" of a flag, in a square of `side` pixels. Throws UsageError.
std::array<int, 2> read_pixel(const std::string& flag, const std::string& text, int side);

}  // namespace rasterlab
