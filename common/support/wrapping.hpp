#pragma once

#include <functional>
#include <string>
#include <string_view>

#include "common/support/lists.hpp"

namespace rasterlab {

/// Whether the text fits on the line with this number, counted from 0.
using LineFit = std::function<bool(const std::string& text, size_t line)>;

/// Breaks valid UTF-8 into lines: English at spaces, and Chinese between any two characters that
/// punctuation does not bind. A word that fits on no line stays whole, unless `breaks_words`.
Strings wrap_lines(std::string_view text, const LineFit& fits, bool breaks_words);

}  // namespace rasterlab
