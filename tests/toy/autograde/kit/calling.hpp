#pragma once

// Compiled with each submission, and no part of the grader itself.
#include <algorithm>
#include <vector>

#include "entries.hpp"

namespace rasterlab_probe {

/// In come the width, the height and the pixels. Out go the pixels.
struct PictureForm {
    // The return type is what lets the compiler answer "it does not take these" without an error.
    template <typename Function>
    static auto call(Function function, const float* in, float* out)
        -> decltype(function(std::declval<std::vector<float>&>(), std::declval<int&>()).begin(),
                    void()) {
        int width = static_cast<int>(in[0]);
        const size_t count = static_cast<size_t>(in[0] * in[1]);
        std::vector<float> pixels(in + 2, in + 2 + count);
        const auto result = function(pixels, width);
        std::copy_n(result.begin(), std::min(count, result.size()), out);
    }
};

template <typename Function>
using MirrorForms = Choice<Function, PictureForm>;

}  // namespace rasterlab_probe
