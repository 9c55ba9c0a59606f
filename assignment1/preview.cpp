// What `rasterlab preview` starts: the viewer, on a confined submission. It is a program of its own
// so that `rasterlab` never loads the GUI libraries.
#include <map>
#include <memory>
#include <optional>

#include "assignment1/autograde/definition.hpp"
#include "assignment1/autograde/functions.hpp"
#include "assignment1/viewer/viewer.hpp"
#include "common/assignment/steps.hpp"
#include "common/intake/change_watch.hpp"

namespace rasterlab::assignment1 {
namespace {

/// Repeats each function's last answer while its calls stay the same, and a time-out until the next
/// save. Otherwise every frame would start a process, or wait for one that loops.
Caller remembering(const Caller& call) {
    using Memory = std::map<Function, std::pair<std::vector<Arguments>, Answer>>;
    return [call, memory = std::make_shared<Memory>()](Function function,
                                                       const std::vector<Arguments>& calls) {
        auto& [last_calls, answer] = (*memory)[function];
        if (calls != last_calls &&
            !(answer.outcome == Outcome::timed_out && answer.samples.empty())) {
            last_calls = calls;
            answer = call(function, calls);
        }
        return answer;
    };
}

Functions load(const fs::path& submission, Toolchain& toolchain) {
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
    return run_viewer(argc, argv, true, [&](const ViewerOptions& options) -> Reloader {
        return [&, watch = ChangeWatch(options.submission)]() mutable -> std::optional<Functions> {
            return watch.has_changed() ? std::optional(load(options.submission, toolchain))
                                       : std::nullopt;
        };
    });
}
