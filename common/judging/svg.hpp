#pragma once

#include "common/judging/figure.hpp"

namespace rasterlab {

std::string escape_html(const std::string& text);

std::string to_svg(const Figure& figure, Language language);

/// Each ink is a place in the palette.
std::string to_svg(const Canvas& canvas, const std::vector<Colour>& palette);

}  // namespace rasterlab
