// The linker takes this only if transforms.cpp has no bonus. The build gives it the bonus's name,
// so that a grader who is handed the whole folder does not take it for an answer.
#include "assignment1/linked/calls.hpp"
#include "transforms.hpp"

Eigen::Matrix4f BONUS_FUNCTION(Eigen::Vector3f /*axis*/, float /*angle*/) {
    throw rasterlab::assignment1::LeftOut();
}
