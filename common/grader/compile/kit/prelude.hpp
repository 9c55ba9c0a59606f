#pragma once

// What every submission is compiled with, as a precompiled header. Nearly all of a plain compile
// goes on parsing Eigen and instantiating its templates, and this does both once.
#include "portability.hpp"

#include <Eigen/Eigen>
#include <algorithm>
#include <array>
#include <cassert>
#include <cmath>
#include <cstdio>
#include <iomanip>
#include <iostream>
#include <map>
#include <memory>
#include <numbers>
#include <stdexcept>
#include <string>
#include <utility>
#include <vector>

// The one part of C++20 that many answers use. Code that needs more is left to GCC.
#if __cplusplus < 202002L
namespace std::numbers {  // NOLINT(cert-dcl58-cpp)
template <typename Number>
inline constexpr Number pi_v = static_cast<Number>(3.141592653589793238462643383279502884L);
inline constexpr double pi = pi_v<double>;
}  // namespace std::numbers
#endif

// The assignment's kit has this, and the warm-up.
#include "calling.hpp"

// Only Clang keeps instantiated functions in a precompiled header. GCC would redo them every time.
#if defined(__clang__) && __has_include("warm_up.hpp")
#include "warm_up.hpp"
#elif !defined(__clang__)
// GCC has the last word, so it gets every standard header that the OpenCV we leave out might bring.
#include <bits/stdc++.h>
#endif
