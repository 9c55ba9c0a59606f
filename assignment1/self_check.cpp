// The self-check, on the functions of transforms.cpp.
#include "common/student/self_check.hpp"

#include "assignment1/check/verdict.hpp"
#include "assignment1/linked_calls.hpp"

namespace rasterlab::assignment1 {
namespace {

bool call_by_name(const std::string& name, const float* in, float* out) {
    const Function function =
        *std::find_if(kFunctions.begin(), kFunctions.end(),
                      [&](Function one) { return function_name(one) == name; });
    const Answer answer = call_linked(function, {{in[0], in[1], in[2], in[3]}});
    for (int i = 0; i < 16 && !answer.samples.empty(); ++i) {
        out[i] = answer.samples[0].matrix(i / 4, i % 4);
    }
    return !answer.samples.empty();
}

}  // namespace
}  // namespace rasterlab::assignment1

int main(int argc, char** argv) {
    using namespace rasterlab::assignment1;
    return rasterlab::run_self_check(argc, argv, RASTERLAB_PROJECT, call_by_name, check_answer);
}
