// The `check` target.
#include "common/student/self_check.hpp"

#include "common/programs/assignment.hpp"

namespace rasterlab::ASSIGNMENT {
/// In check/.
CheckResult check_answer(const Project& project, const Weights& weights);
}  // namespace rasterlab::ASSIGNMENT

int main(int argc, char** argv) {
    using namespace rasterlab;
    return run_self_check(argc, argv, RASTERLAB_PROJECT, ASSIGNMENT::call_linked,
                          ASSIGNMENT::check_answer);
}
