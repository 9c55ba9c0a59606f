#include "assignment1/linked/calls.hpp"
#include <string_view>
#include "transforms.hpp"

// A course without the bonus has none in its header.
Eigen::Matrix4f get_rotation(Eigen::Vector3f axis,
                             float angle);  // NOLINT(readability-redundant-declaration)

namespace rasterlab::assignment1 {

bool call_linked(const char* name, const float* in, float* out) try {
    const std::string_view function = name;
    Eigen::Matrix4f matrix;
    if (function == "get_model_matrix") {
        matrix = get_model_matrix(in[3]);
    } else if (function == "get_rotation") {
        matrix = get_rotation({in[0], in[1], in[2]}, in[3]);
    } else {
        matrix = get_projection_matrix(in[0], in[1], in[2], in[3]);
    }
    for (int i = 0; i < 16; ++i) {
        out[i] = matrix(i / 4, i % 4);
    }
    return true;
} catch (const LeftOut&) {
    return false;
}

}  // namespace rasterlab::assignment1
