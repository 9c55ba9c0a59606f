#pragma once

#include "common/render/figure.hpp"

namespace rasterlab {

std::string to_svg(const Figure& figure, Language language);

}  // namespace rasterlab
