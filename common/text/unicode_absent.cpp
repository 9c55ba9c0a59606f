// In place of unicode.cpp where there is no grader. The only text to show is then the user's own.
#include "common/text/strings.hpp"
#include "common/text/unicode.hpp"

namespace rasterlab {

std::string printable(std::string_view bytes, bool keep_lines) {
    return escape_controls(bytes, keep_lines);
}

}  // namespace rasterlab
