#pragma once

#include "common/grader/compile/plan.hpp"

namespace rasterlab::driver {

/// What a program in the course's layout hands to its rasterizer, each with its function of
/// kit/stand_ins.hpp. A place that is missed here leaves the program to a person.
std::vector<Rerouted> reroutes_in(const std::vector<const Source*>& sources);

/// Whether a number that may be the canvas's size stands anywhere else.
bool may_assume_size(const std::vector<const Source*>& sources,
                     const std::vector<Rerouted>& reroutes);

}  // namespace rasterlab::driver
