#pragma once

#include <algorithm>
#include <cmath>
#include <vector>

#include "common/judging/matrices/calls.hpp"
#include "common/judging/matrices/clip_space.hpp"

/// The judge measures what a matrix does, so it holds no formula and accepts every convention.
namespace rasterlab::matrices {

/// Taking pi as 3.14 is off by 3e-3 within one turn; the smallest real mistake seen, by 5e-2.
constexpr double kTolerance = 1e-2;

inline bool is_close(double measured, double due) {
    return std::abs(measured - due) <= kTolerance * std::max(1.0, std::abs(due));
}

/// Every finding that holds of one function. None means that it is right.
std::vector<Finding> judge(Function function, const Answer& answer, const ClipSpace& space = {});

/// The parts of `judge`, for samples that are all finite.
std::vector<Finding> judge_rotation(Function function, const std::vector<Sample>& samples);
std::vector<Finding> judge_projection(const std::vector<Sample>& samples, const ClipSpace& space);

/// Whether the near and far planes land where they are due, for projections whose w is right.
std::optional<Finding> judge_depth(const std::vector<Sample>& samples, const ClipSpace& space);

/// The z at which a point on the gaze lands, after the divide.
double landing_depth(const Eigen::Matrix4f& projection, double view_z);

/// The projection, with y pointing up as it does in the pictures.
Eigen::Matrix4f upright(Eigen::Matrix4f projection, const ClipSpace& space);

/// Of the course's ranges for depth, the one that the projection comes closest to.
DepthRange aimed_range(const Sample& projection, const ClipSpace& space);

/// The projection, followed by the step from the course's clip space to the rasterizer's cube.
Eigen::Matrix4f onto_cube(const Sample& projection, const ClipSpace& space);

bool has_unit_axis(const Sample& sample);

Text describe_last_row(const Sample& sample);

/// "(row, column)" of an entry, counted row by row from 0.
Text describe_entry(int entry);

/// A finding about one call. `suffix` is the id's second half.
Finding make_finding(Function function, const std::string& suffix, const Arguments& call,
                     const Text& measured, const Text& due, const Text& hint);

/// The first sample for which `holds` is false, or null if there is none.
template <typename Predicate>
const Sample* first_failure(const std::vector<Sample>& samples, Predicate holds) {
    return first_where(samples, std::not_fn(holds));
}

template <typename Predicate>
bool holds_for_all(const std::vector<Sample>& samples, Predicate holds) {
    return first_failure(samples, holds) == nullptr;
}

}  // namespace rasterlab::matrices
