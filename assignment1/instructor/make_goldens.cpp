// make_goldens FOLDER: writes what the reference solution returns and draws.
#include <cmath>
#include <iostream>
#include <stdexcept>

#include "assignment1/autograde/goldens.hpp"
#include "assignment1/instructor/frustum.hpp"
#include "assignment1/linked/calls.hpp"
#include "common/math/transform.hpp"
#include "common/student/child_calls.hpp"

namespace rasterlab::assignment1 {
namespace {

/// A second derivation, so that a slip in the solution cannot become the standard.
void require_general_frustum_agrees(const Sample& sample) {
    const auto [fov, aspect, z_near, z_far] = sample.arguments;
    const float top = z_near * static_cast<float>(std::tan(to_radians(fov) / 2));
    const ViewBox box{-top * aspect, top * aspect, -top, top, z_near, z_far};
    if (!sample.matrix.isApprox(lecture_frustum(box), 1e-4F)) {
        throw std::runtime_error("the solution is wrong at " +
                                 describe_call(Function::projection, sample.arguments));
    }
}

}  // namespace
}  // namespace rasterlab::assignment1

int main(int argc, char** argv) {
    using namespace rasterlab::assignment1;
    if (argc != 2) {
        std::cerr << "usage: make_goldens FOLDER\n";
        return 2;
    }
    try {
        const Goldens goldens = make_goldens(matrix_caller(rasterlab::linked_caller(call_linked)));
        for (const Sample& sample : goldens.matrices.at(Function::projection)) {
            require_general_frustum_agrees(sample);
        }
        save_goldens(goldens, argv[1]);
    } catch (const std::exception& error) {
        std::cerr << "error: " << error.what() << "\n";
        return 1;
    }
}
