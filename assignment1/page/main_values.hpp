#pragma once

#include "common/grader/repair/value.hpp"
#include "common/grader/source/mentions.hpp"

/// What the student's own program passes to a function, as far as its text tells.
namespace rasterlab::assignment1 {

/// The calls of that name in functions' bodies. At most the first few.
std::vector<Mention> calls_of(const Source& source, const std::string& name);

/// Nothing unless the argument is made of constants, and of variables that nothing else has touched
/// since they were declared.
std::optional<repair::Value> value_passed(const Source& source, const Mention& call,
                                          size_t argument);

}  // namespace rasterlab::assignment1
