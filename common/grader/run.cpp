#include "common/grader/run.hpp"

#include <fmt/format.h>

#include <csignal>
#include <cstring>

#include "common/text/strings.hpp"
#include "common/text/unicode.hpp"

namespace rasterlab {
namespace {

constexpr size_t kPrintedBytes = 2000;

/// The result that it returns starts after the runner's greeting.
JobEnd run_runner(const Kit& kit, const Scratch& folder,
                  const std::vector<std::string>& arguments) {
    JobEnd end =
        run_confined({.command = std::vector<std::string>{kit.folder / "runner",
                                                          std::string("./") + kLibraryName} +
                                 arguments,
                      .folder = folder.path(),
                      .cpu_seconds = kFunctionSeconds,
                      .patience_seconds = kCallSeconds,
                      .memory_bytes = kRunMebibytes * kMebibyte,
                      .result_bytes = 1U << 16U});
    if (!end.result.starts_with(protocol::kStarted)) {
        throw GraderError("the runner did not start: " + printable(trimmed(end.errors)));
    }
    end.result.erase(0, 1);
    return end;
}

/// The condition of a failed assertion, without the page of template arguments before it.
std::string failed_assertion(const std::string& errors) {
    const size_t start = errors.rfind("Assertion `");
    return start == std::string::npos ? "" : printable(trimmed(errors.substr(start, 300)));
}

Text describe_signal(const JobEnd& end) {
    if (end.code == SIGABRT) {
        const std::string assertion = failed_assertion(end.errors);
        return say("run.aborted") +
               (assertion.empty() ? Text() : say("run.last_words", {assertion}));
    }
    if (end.code == SIGILL || end.code == SIGTRAP) {
        return say("run.no_return");
    }
    if (end.code == SIGSEGV || end.code == SIGBUS) {
        return say("run.bad_memory", {std::to_string(kRunMebibytes)});
    }
    return end.code == SIGFPE ? say("run.divided") : say("run.signal", {std::to_string(end.code)});
}

bool ran_out_of_time(const JobEnd& end) {
    return end.kind == JobEnd::Kind::out_of_cpu || end.kind == JobEnd::Kind::asleep;
}

/// `last_record` is whatever followed the results.
Text describe_failure(const JobEnd& end, std::string_view last_record) {
    if (ran_out_of_time(end)) {
        return say(end.kind == JobEnd::Kind::asleep ? "run.asleep" : "run.looped",
                   {std::to_string(kCallSeconds), std::to_string(kFunctionSeconds)});
    }
    if (last_record.starts_with(protocol::kThrew)) {
        return say("run.threw", {printable(last_record.substr(1, 300))});
    }
    if (last_record.starts_with(protocol::kOutOfMemory)) {
        return say("run.out_of_memory", {std::to_string(kRunMebibytes)});
    }
    return end.kind == JobEnd::Kind::signalled ? describe_signal(end)
                                               : say("run.exited", {std::to_string(end.code)});
}

std::string excerpt(const std::string& printed) {
    return printable(printed.substr(0, kPrintedBytes), true) +
           (printed.size() > kPrintedBytes ? "\n[...]\n" : "");
}

}  // namespace

RunEnd run_entry(const Kit& kit, const Scratch& folder, const std::string& entry,
                 const std::vector<CallArguments>& calls) {
    std::vector<std::string> arguments = {entry};
    for (const CallArguments& call : calls) {
        for (const float number : call) {
            arguments.push_back(fmt::format("{}", number));
        }
    }
    const JobEnd end = run_runner(kit, folder, arguments);
    RunEnd run;
    std::string_view records = end.result;
    while (run.results.size() < calls.size() && records.starts_with(protocol::kReturned) &&
           records.size() > sizeof(CallResult)) {
        std::memcpy(run.results.emplace_back().data(), &records[1], sizeof(CallResult));
        records.remove_prefix(1 + sizeof(CallResult));
    }
    if (run.results.size() < calls.size()) {
        run.failure = describe_failure(end, records);
        run.timed_out = ran_out_of_time(end);
    }
    // A failed assertion is already in `failure`, in a readable form.
    run.printed =
        excerpt(end.output) + (failed_assertion(end.errors).empty() ? excerpt(end.errors) : "");
    return run;
}

LoadCheck check_loading(const Kit& kit, const Scratch& folder,
                        const std::vector<std::string>& entries) {
    const std::string record =
        run_runner(kit, folder, std::vector<std::string>{"list"} + entries).result;
    // If the student's globals end the process, each function will say so when it is called.
    LoadCheck check{{}, {}, std::vector(entries.size(), true)};
    if (record.starts_with(protocol::kUnloadable)) {
        constexpr std::string_view kUndefined = "undefined symbol: ";
        check.error = printable(record.substr(1, 2000));
        if (const size_t at = check.error.find(kUndefined); at != std::string::npos) {
            check.undefined_symbol = check.error.substr(at + kUndefined.size());
        }
    } else if (record.starts_with(protocol::kCallable) && record.size() == 1 + entries.size()) {
        for (size_t i = 0; i < entries.size(); ++i) {
            check.callable[i] = record[1 + i] == '1';
        }
    }
    return check;
}

}  // namespace rasterlab
