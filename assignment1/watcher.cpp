// The `watch` target: at every save it builds again, prints the verdict and redraws the window. It
// holds none of the student's code, so it outlives their crashes and keeps its camera.
#include "assignment1/check/verdict.hpp"
#include "assignment1/viewer/viewer.hpp"
#include "common/student/saves.hpp"
#include "common/window/window.hpp"

namespace rasterlab::assignment1 {
namespace {

Reloader follow_saves(const ViewerOptions& options) {
    SaveFollower saves(RASTERLAB_PROJECT, options.language);
    if (!display_is_named()) {
        saves.follow_without_window();
    }
    return [saves]() mutable -> std::optional<Functions> {
        switch (saves.poll()) {
            case SaveFollower::News::saved:
                return Functions{.call = {}, .are_building = true};
            case SaveFollower::News::built:
                return Functions{remembering(child_caller(RASTERLAB_PROJECT))};
            case SaveFollower::News::broken:
                return Functions{{}, say("check.broken")};
            case SaveFollower::News::unstartable:
                return Functions{{}, say("check.unstartable")};
            default:
                return std::nullopt;
        }
    };
}

}  // namespace
}  // namespace rasterlab::assignment1

int main(int argc, char** argv) {
    using namespace rasterlab::assignment1;
    return run_viewer(argc, argv, Host::watcher, follow_saves);
}
