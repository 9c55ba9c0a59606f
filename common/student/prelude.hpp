#pragma once

// The build precompiles this, and puts it before the student's file.

namespace rasterlab {
[[noreturn]] void eigen_check_failed(const char* condition);
}  // namespace rasterlab

// A check of Eigen's that fails is then reported in plain words, and not with the pages of
// templates that `assert` would print.
#define eigen_assert(...) ((__VA_ARGS__) ? void() : rasterlab::eigen_check_failed(#__VA_ARGS__))

#include <Eigen/Dense>
#include <iostream>

#include "common/student/usual_matrices.hpp"
