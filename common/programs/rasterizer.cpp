// The `main` of the program Rasterizer. The rasterizer itself is in common/render/wireframe.cpp.
#include "common/programs/assignment.hpp"
#include "common/viewer/hosts.hpp"

int main(int argc, char** argv) {
    using namespace rasterlab::ASSIGNMENT;
    return rasterlab::run_rasterizer(argc, argv, viewer(), project(), call_linked);
}
