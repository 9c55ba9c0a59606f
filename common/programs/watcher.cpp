// The `watch` target.
#include "common/programs/assignment.hpp"
#include "common/viewer/hosts.hpp"

int main(int argc, char** argv) {
    using namespace rasterlab::ASSIGNMENT;
    return rasterlab::run_watcher(argc, argv, viewer(), project());
}
