// What `rasterlab preview` starts: the viewer, on a confined submission. It is a program of its own
// so that `rasterlab` never loads the GUI libraries.
#include <optional>

#include "assignment1/autograde/definition.hpp"
#include "assignment1/autograde/functions.hpp"
#include "assignment1/viewer/viewer.hpp"
#include "common/assignment/steps.hpp"
#include "common/intake/change_watch.hpp"
#include "common/sandbox/time_limit.hpp"

namespace rasterlab::assignment1 {
namespace {

Functions load(const fs::path& submission, Toolchain& toolchain) {
    const TimeLimit limit(kGradingSeconds);
    const Built built =
        build_submission(definition(), toolchain, [&] { return list_submission(submission); });
    const Evidence& evidence = built.evidence;
    if (evidence.status != Status::graded) {
        return {{}, evidence.detail + Text("\n" + particulars(evidence))};
    }
    return {remembering(
        confined_caller(Runner(built.callables, definition().functions, toolchain.fast())))};
}

}  // namespace
}  // namespace rasterlab::assignment1

int main(int argc, char** argv) {
    using namespace rasterlab;
    using namespace rasterlab::assignment1;
    Toolchain toolchain(definition().kit_sources());
    return run_viewer(argc, argv, Host::preview, [&](const ViewerOptions& options) -> Reloader {
        return [&, watch = ChangeWatch(options.submission)]() mutable -> std::optional<Functions> {
            return watch.has_changed() ? std::optional(load(options.submission, toolchain))
                                       : std::nullopt;
        };
    });
}
