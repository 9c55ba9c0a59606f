#include "common/grader/preview/preview.hpp"
#include "common/grader/pipeline/steps.hpp"
#include "common/grader/sandbox/time_limit.hpp"
#include "common/viewer/shell.hpp"

namespace rasterlab {

int preview_submission(int argc, char** argv, const Assignment& assignment, Viewer& viewer,
                       const ShowSubmission& show) {
    Toolchain toolchain(assignment.kit_sources());
    fs::path path;
    const auto load = [&] {
        const TimeLimit limit(kGradingSeconds);
        const Built built =
            build_submission(assignment, toolchain, [&] { return list_submission(path); });
        if (built.evidence.status != Status::graded) {
            return built.evidence.detail + Text("\n" + particulars(built.evidence));
        }
        return show(Runner(built.callables, assignment.functions, toolchain.fast()));
    };
    Host host;
    host.open = [&](const FlagValues& values, Language) {
        if (!values.contains("PATH")) {
            throw UsageError("PATH is required. See --help");
        }
        path = values.at("PATH");
        if (!fs::exists(path)) {
            throw UsageError("PATH: Path does not exist: " + path.string());
        }
        return Feed{load, ChangeWatch([&] { return paths_to_watch(path); })};
    };
    host.command = "rasterlab preview PATH";
    if (assignment.number != kDefaultAssignment) {
        host.command += " --assignment " + std::to_string(assignment.number);
    }
    // `rasterlab` has read --assignment already, to choose this program.
    host.flags = {
        {"PATH", "", {"A source file, a folder or an archive", "源文件、文件夹或压缩包"}},
        {"--assignment", "N", {"Which assignment; 1 by default", "第几次作业，默认为 1"}}};
    return run_viewer(argc, argv, viewer, host);
}

}  // namespace rasterlab
