#pragma once

#include "common/grader/repair/search.hpp"
#include "common/judging/matrices/calls.hpp"
#include "common/judging/matrices/clip_space.hpp"

/// What each function should return, and the textbook's steps towards it. This holds the answer, so
/// it stays out of handouts.
namespace rasterlab::matrices {

/// One of the three functions, as the machine runs it.
struct Subject {
    Function function;
    const repair::Program& program;
    int routine;
    /// -1 if the student's program passes it negative planes.
    float plane_sign = 1;
    ClipSpace space = {};

    /// In the order and the shapes that its parameters ask for.
    std::vector<repair::Value> values_of(const Arguments& arguments) const;

    /// A call in which no two quantities of the textbook's are equal by chance.
    Arguments probe() const;
};

/// A 3 x 3 result becomes the corner of a 4 x 4, as it does when it is graded.
Eigen::Matrix4f matrix_of(const repair::Value& value);

/// All but its `is_right`.
repair::Goal goal_for(const Subject& subject);

}  // namespace rasterlab::matrices
