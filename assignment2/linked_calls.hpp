#pragma once

#include "assignment2/autograde/kit/frame_calls.hpp"
#include "assignment2/judge/fault.hpp"
#include "triangles.hpp"

namespace rasterlab::assignment2 {

/// Calls one of the functions that this program was linked with.
inline void call_linked(const std::string& function, const float* in, float* out) {
    using namespace rasterlab_probe;
    if (function == kProjectionFunction) {
        ProjectionForm::call(get_projection_matrix, in, out);
    } else if (function == kInsideFunction) {
        InsideForm::call(insideTriangle, in, out);
    } else {
        DrawingForm::call(function == kBonusFunction ? rasterize_supersampled : rasterize_triangle,
                          in, out);
    }
}

/// The same as a `Caller`. What they throw is a failure, and a crash is this program's.
inline std::optional<RunEnd> call_here(const std::string& function,
                                       const std::vector<Call>& calls) {
    RunEnd run;
    try {
        for (const Call& call : calls) {
            std::vector<float> result(call.result_size);
            call_linked(function, call.arguments.data(), result.data());
            run.results.push_back(std::move(result));
        }
    } catch (const std::exception& error) {
        run.failure = say("run.threw", {std::string(error.what())});
    }
    return run;
}

}  // namespace rasterlab::assignment2
