#pragma once

// Programs written for rasterlab 1.0 include it by this path.
#include "common/render/compare.hpp"
