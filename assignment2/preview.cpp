// What `rasterlab preview` starts: the viewer, on a confined submission. It is a program of its own
// so that `rasterlab` never loads the GUI libraries.
#include "assignment2/autograde/definition.hpp"
#include "assignment2/autograde/examine.hpp"
#include "assignment2/viewer/viewer.hpp"
#include "common/assignment/steps.hpp"
#include "common/intake/change_watch.hpp"
#include "common/sandbox/time_limit.hpp"

namespace rasterlab::assignment2 {
namespace {

Subject load(const fs::path& submission, Toolchain& toolchain) {
    const TimeLimit limit(kGradingSeconds);
    const Built built =
        build_submission(definition(), toolchain, [&] { return list_submission(submission); });
    if (built.evidence.status != Status::graded) {
        return Subject(built.evidence.detail + Text("\n" + particulars(built.evidence)));
    }
    return Subject(
        judge_submission(Runner(built.callables, definition().functions, toolchain.fast()),
                         assignment1::kDefaultSeed));
}

}  // namespace
}  // namespace rasterlab::assignment2

int main(int argc, char** argv) {
    using namespace rasterlab;
    using namespace rasterlab::assignment2;
    Toolchain toolchain(definition().kit_sources());
    return run_viewer(argc, argv, true, [&](const ViewerOptions& options) -> Reloader {
        return [&, watch = ChangeWatch(options.submission)]() mutable {
            return watch.has_changed() ? std::optional(load(options.submission, toolchain))
                                       : std::nullopt;
        };
    });
}
