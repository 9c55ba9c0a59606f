// The Rasterizer program: the viewer, on the functions of triangles.cpp.
#include <utility>

#include "assignment2/linked_calls.hpp"
#include "assignment2/viewer/viewer.hpp"

int main(int argc, char** argv) {
    using namespace rasterlab::assignment2;
    return run_viewer(argc, argv, false, [](const ViewerOptions&) -> Reloader {
        // Linked-in functions never change, so they are handed over once.
        return [is_handed_over = false]() mutable {
            return std::exchange(is_handed_over, true)
                       ? std::nullopt
                       : std::optional(Subject(work_in_handout(call_here)));
        };
    });
}
