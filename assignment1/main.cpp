// The Rasterizer program: the viewer, on the functions of transforms.cpp.
#include <optional>
#include <utility>

#include "assignment1/linked_calls.hpp"
#include "assignment1/viewer/viewer.hpp"

int main(int argc, char** argv) {
    using namespace rasterlab::assignment1;
    return run_viewer(argc, argv, Host::rasterizer, [](const ViewerOptions&) -> Reloader {
        // Linked-in functions never change, so they are handed over once.
        return [unused = std::optional(Functions{call_linked})]() mutable {
            return std::exchange(unused, std::nullopt);
        };
    });
}
