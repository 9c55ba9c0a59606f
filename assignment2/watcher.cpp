// The `watch` target: at every save it builds again, prints the verdict and redraws the window. It
// holds none of the student's code, so it outlives their crashes and keeps its magnifier in place.
#include "assignment2/check/verdict.hpp"
#include "assignment2/viewer/viewer.hpp"
#include "common/student/saves.hpp"
#include "common/window/window.hpp"

namespace rasterlab::assignment2 {
namespace {

Reloader follow_saves(const ViewerOptions& options) {
    SaveFollower saves(RASTERLAB_PROJECT, options.language);
    if (!display_is_named()) {
        saves.follow_without_window();
    }
    return [saves]() mutable -> std::optional<Subject> {
        switch (saves.poll()) {
            case SaveFollower::News::saved:
                return Subject(say("check.building"));
            case SaveFollower::News::built:
                return Subject(work_in_child(RASTERLAB_PROJECT));
            case SaveFollower::News::broken:
                return Subject(say("check.broken"));
            case SaveFollower::News::unstartable:
                return Subject(say("check.unstartable"));
            default:
                return std::nullopt;
        }
    };
}

}  // namespace
}  // namespace rasterlab::assignment2

int main(int argc, char** argv) {
    using namespace rasterlab::assignment2;
    return run_viewer(argc, argv, false, follow_saves);
}
