// The student's functions, with the judge. The other programs call the functions through this one.
#include "common/programs/assignment.hpp"
#include "common/student/guide.hpp"

int main(int argc, char** argv) {
    using namespace rasterlab::ASSIGNMENT;
    return rasterlab::run_self_check(argc, argv, project(), call_linked);
}
