#pragma once

#include "assignment1/judge/calls.hpp"
#include "transforms.hpp"

namespace rasterlab::assignment1 {

/// What left_out.cpp throws in place of a bonus that the student has deleted.
struct LeftOut {};

/// The `Caller` for whichever three functions this program was linked with.
inline Answer call_linked(Function function, const std::vector<Arguments>& calls) try {
    Answer answer;
    for (const Arguments& call : calls) {
        if (function == Function::model) {
            answer.samples.push_back({call, get_model_matrix(call[3])});
        } else if (function == Function::rotation) {
            answer.samples.push_back({call, get_rotation(axis_of(call), call[3])});
        } else {
            answer.samples.push_back(
                {call, get_projection_matrix(call[0], call[1], call[2], call[3])});
        }
    }
    return answer;
} catch (const LeftOut&) {
    return {{}, Outcome::missing};
}

}  // namespace rasterlab::assignment1
