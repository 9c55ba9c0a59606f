#pragma once

// How a projection that a student has brought along is called. Kits compile this too.
#include <utility>

namespace rasterlab_probe {

/// In: the four arguments. Out: the matrix, row by row.
struct ProjectionForm {
    template <typename Function, typename Number = float>
    static auto call(Function function, const float* in, float* out)
        -> decltype(function(std::declval<Number&>(), std::declval<Number&>(),
                             std::declval<Number&>(), std::declval<Number&>())(0, 0),
                    void()) {
        Number given[] = {in[0], in[1], in[2], in[3]};
        const auto matrix = function(given[0], given[1], given[2], given[3]);
        for (int i = 0; i < 16; ++i) {
            out[i] = static_cast<float>(matrix(i / 4, i % 4));
        }
    }
};

}  // namespace rasterlab_probe
