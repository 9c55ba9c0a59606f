// The `check` and `submit` targets.
#include "common/student/guide.hpp"
#include "common/programs/assignment.hpp"

int main(int argc, char** argv) {
    using namespace rasterlab::ASSIGNMENT;
    return rasterlab::run_guide(argc, argv, project());
}
