// The `watch` target.
#include "common/programs/assignment.hpp"
#include "common/viewer/hosts.hpp"

int main(int argc, char** argv) {
    using namespace rasterlab;
    return run_watcher(argc, argv, ASSIGNMENT::viewer(), RASTERLAB_PROJECT);
}
