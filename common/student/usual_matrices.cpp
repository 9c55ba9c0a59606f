#define RASTERLAB_USUAL template
#include "common/student/usual_matrices.hpp"
