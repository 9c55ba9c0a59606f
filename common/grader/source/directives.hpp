#pragma once

#include <set>
#include "common/grader/source/mentions.hpp"

/// Questions about a source file's preprocessor lines.
namespace rasterlab {

/// The macros that the sources test and never define, which leaves out include guards.
std::set<std::string> outside_macros(const Sources& sources);

/// Whether a directive has the name, loosely spelled, or could paste it together.
bool macros_may_name(const Source& source, std::string_view name);

/// Where the last directive before that byte starts, or 0. An `#if` may hide all that follows it.
size_t last_directive_before(const Source& source, size_t byte);

/// The tokens, after the '#', of each directive that renumbers the lines.
std::vector<Spelled> renumbering_tokens(const Source& source);

}  // namespace rasterlab
