// The self-check, on the functions of triangles.cpp.
#include "common/student/self_check.hpp"

#include "assignment2/check/verdict.hpp"
#include "assignment2/linked_calls.hpp"

int main(int argc, char** argv) {
    using namespace rasterlab::assignment2;
    const auto call = [](const std::string& function, const float* in, float* out) {
        call_linked(function, in, out);
        return true;
    };
    return rasterlab::run_self_check(argc, argv, RASTERLAB_PROJECT, call, check_answer);
}
