// The linker takes this only if shading.cpp has no bonus. The build supplies the function's name.
#include "shading.hpp"

Eigen::Vector3f BONUS_FUNCTION(const Texture& /*texture*/, float /*u*/, float /*v*/) {
    return {0, 0, 0};
}
