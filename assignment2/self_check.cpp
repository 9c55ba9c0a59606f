// The self-check, on the functions of triangles.cpp.
#include "common/student/self_check.hpp"

#include "assignment2/check/verdict.hpp"
#include "assignment2/linked_calls.hpp"

namespace {

/// A bonus that is left out draws nothing, so every function is there.
bool call_by_name(const std::string& function, const float* in, float* out) {
    rasterlab::assignment2::call_linked(function, in, out);
    return true;
}

}  // namespace

int main(int argc, char** argv) {
    return rasterlab::run_self_check(argc, argv, RASTERLAB_PROJECT, call_by_name,
                                     rasterlab::assignment2::check_answer);
}
