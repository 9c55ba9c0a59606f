// The student's functions, with the judge. The other programs call the functions through this one.
#include "common/student/self_check.hpp"
#include "common/programs/assignment.hpp"

int main(int argc, char** argv) {
    using namespace rasterlab::ASSIGNMENT;
    return rasterlab::run_self_check(argc, argv, project(), call_linked);
}
