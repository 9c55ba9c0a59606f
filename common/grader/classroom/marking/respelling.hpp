#pragma once

#include <string>

namespace rasterlab {

/// The same for a cell as it was typed and as a spreadsheet saves it again: "9 March", "9-Mar" and
/// "3/9/2026", or "1.50" and "1,5". A few that differ are the same too, such as 3 April and 4
/// March.
std::string one_spelling(const std::string& cell);

}  // namespace rasterlab
