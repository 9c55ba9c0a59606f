#include "common/judging/describe.hpp"

#include <fmt/format.h>

#include "common/support/strings.hpp"

namespace rasterlab {

std::string describe_vector(const Eigen::Vector3f& vector) {
    return fmt::format("({}, {}, {})", short_number(vector.x()), short_number(vector.y()),
                       short_number(vector.z()));
}

Strings describe_rows(const Eigen::Matrix4f& matrix) {
    Strings rows(4);
    for (int row = 0; row < 4; ++row) {
        for (int column = 0; column < 4; ++column) {
            rows[row] += fmt::format(" {:>8}", fixed_number(matrix(row, column)));
        }
    }
    return rows;
}

}  // namespace rasterlab
