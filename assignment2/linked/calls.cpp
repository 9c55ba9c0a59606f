#include "assignment2/linked/calls.hpp"
#include <string_view>
#include "assignment2/linked/frame_calls.hpp"
#include "common/judging/matrices/projection_form.hpp"
#include "triangles.hpp"

// A course without the bonus has none in its header.
void rasterize_supersampled(const Triangle& t,
                            Frame& frame);  // NOLINT(readability-redundant-declaration)

namespace rasterlab::assignment2 {

bool call_linked(const char* name, const float* in, float* out) {
    const std::string_view function = name;
    using namespace rasterlab_probe;
    if (function == "get_projection_matrix") {
        ProjectionForm::call(get_projection_matrix, in, out);
    } else if (function == "insideTriangle") {
        InsideForm::call(insideTriangle, in, out);
    } else if (function == "rasterize_supersampled") {
        DrawingForm::call(rasterize_supersampled, in, out);
    } else {
        DrawingForm::call(rasterize_triangle, in, out);
    }
    // A bonus that is left out draws nothing, so every function is there.
    return true;
}

}  // namespace rasterlab::assignment2
