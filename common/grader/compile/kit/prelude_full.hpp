#pragma once

// The prelude for code that uses more of Eigen. It is apart because a larger precompiled header is
// slower to load, and most submissions can do without.
#include "prelude.hpp"
#include "warm_up_full.hpp"
