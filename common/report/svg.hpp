#pragma once

#include "common/image/figure.hpp"

namespace rasterlab {

std::string to_svg(const Figure& figure, Language language);

}  // namespace rasterlab
