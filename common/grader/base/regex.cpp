#include "common/grader/base/regex.hpp"

namespace rasterlab {

std::regex regex_of(const std::string& expression, std::regex::flag_type flags) {
    return std::regex(expression, flags);
}

}  // namespace rasterlab
