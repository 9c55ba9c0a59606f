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

// The assignment's kit has this, and the warm-up.
#include "calling.hpp"

// Only Clang keeps instantiated functions in a precompiled header. GCC would redo them every time.
#if defined(__clang__) && __has_include("warm_up.hpp")
#include "warm_up.hpp"
#elif !defined(__clang__)
// GCC has the last word, so it gets every standard header that the OpenCV we leave out might bring.
#include <bits/stdc++.h>
#endif
