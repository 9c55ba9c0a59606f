#include "common/grader/compile/tools.hpp"

#include <fmt/format.h>

#include <csignal>

#include "common/grader/compile/run.hpp"
#include "common/grader/compile/staging.hpp"
#include "common/support/strings.hpp"
#include "common/support/unicode.hpp"

namespace rasterlab {
namespace {

GraderError tool_error(const Job& job, const std::string& what, const JobEnd& end) {
    return GraderError(fmt::format("{} {}: {}", fs::path(job.command[0]).filename().string(), what,
                                   printable(trimmed(end.errors.substr(0, 600)), true)));
}

/// The compiler quotes the student's words too, so this is only a reason to look further.
bool speaks_of_machine(const JobEnd& end) {
    for (const int error : {ENOSPC, EDQUOT, EAGAIN, EMFILE, ENFILE, EIO, EROFS}) {
        if (contains(end.errors, std::generic_category().message(error))) {
            return true;
        }
    }
    return contains(end.errors, "signal terminated program");
}

/// Without the lines about a place in the student's code.
std::string own_words_of_tool(const JobEnd& end) {
    Strings lines = split(end.errors, '\n');
    std::erase_if(lines, [](const std::string& line) { return contains(line, kStagedPrefix); });
    return join(lines, "\n");
}

std::optional<Text> limit_reached(const JobEnd& end) {
    const std::string said = own_words_of_tool(end);
    const auto says = [&](const char* words) { return contains(said, words); };
    if (end.kind == JobEnd::Kind::out_of_cpu) {
        return say("limit.compile_time", {kCompileSeconds});
    }
    if (says("out of memory") || says("memory exhausted") || says("Allocation failed")) {
        return say("limit.compile_memory", {kCompileMebibytes});
    }
    if (says("File size limit exceeded") || says("File too large") ||
        (end.kind == JobEnd::Kind::signalled && end.code == SIGXFSZ)) {
        return say("limit.object", {kObjectMebibytes});
    }
    return std::nullopt;
}

}  // namespace

JobEnd run_tool(const Job& job, const Kit& kit) {
    JobEnd end = run_confined(job);
    if (end.succeeded()) {
        return end;
    }
    require_intact(kit);
    if (fs::space(job.folder).available < kObjectMebibytes * kMebibyte) {
        throw GraderError("the disk that holds " + job.folder.parent_path().string() + " is full");
    }
    if (speaks_of_machine(end) && !limit_reached(end)) {
        // If a right file builds, the trouble has passed or was never the machine's.
        require_working(kit);
        end = run_confined(job);
    }
    if (const std::optional<Text> limit = end.succeeded() ? std::nullopt : limit_reached(end)) {
        require_working(kit);
        throw Rejection(*limit);
    }
    return end;
}

void require_working(const Kit& kit) {
    const Scratch scratch;
    const auto job_for = [&](const Strings& command) {
        return tool_job(command, scratch.path(), kit.folder);
    };
    const Job compile = job_for(kit.command + prelude_flags(kit, false) +
                                Strings{"-c", "right.cpp", "-o", "right.o"});
    require_own_limits(compile);
    write_for_jobs(scratch.path() / "right.cpp",
                   "float one() { return Eigen::Vector3f(1, 0, 0).x(); }");
    for (const Job& job : {compile, job_for(link_command(kit, {"right.o"}, "right.so"))}) {
        if (const JobEnd end = run_confined(job); !end.succeeded()) {
            throw tool_error(job, "fails even on a file that is known to be right", end);
        }
    }
    if (const std::string error = check_loading(kit, scratch, "right.so").error; !error.empty()) {
        throw GraderError("even code that is known to be right cannot be loaded: " + error);
    }
}

Strings link_command(const Kit& kit, const Strings& inputs, const std::string& library) {
    static const fs::path linker = find_binutil("ld");
    return Strings{linker,
                   "-shared",
                   "--gc-sections",
                   "--eh-frame-hdr",
                   "-znoexecstack",
                   "--allow-multiple-definition",
                   "-o",
                   library,
                   kit.folder / "crtbeginS.o"} +
           inputs +
           // These two have what no shared library does, such as `atexit` and arm64's atomics.
           Strings{kit.folder / "libgcc.a", kit.folder / "libc_nonshared.a",
                   kit.folder / "crtendS.o"};
}

}  // namespace rasterlab
