// Rasterizer: the viewer, on the student's functions.
#include "common/programs/assignment.hpp"
#include "common/viewer/hosts.hpp"

int main(int argc, char** argv) {
    using namespace rasterlab;
    return run_rasterizer(argc, argv, ASSIGNMENT::viewer(), ASSIGNMENT::call_linked);
}
