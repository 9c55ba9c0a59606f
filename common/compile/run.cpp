#include "common/compile/run.hpp"

#include <algorithm>
#include <cmath>
#include <csignal>

#include "common/compile/kit/protocol.hpp"
#include "common/text/regex.hpp"
#include "common/text/strings.hpp"
#include "common/text/unicode.hpp"

namespace rasterlab {
namespace {

constexpr size_t kPrintedBytes = 2000;

using Words = std::vector<std::string>;

Job runner_job(const Kit& kit, const Scratch& folder, RunMode mode) {
    mode[0] = "./" + mode[0];
    return {.command = Words{kit.folder / "runner"} + mode,
            .folder = folder.path(),
            .cpu_seconds = kFunctionSeconds,
            .patience_seconds = kCallSeconds,
            .memory_bytes = kRunMebibytes * kMebibyte,
            .result_bytes = 1U << 16U};
}

/// The result that it returns starts after the runner's greeting.
JobEnd run_runner(const Job& job) {
    JobEnd end = run_confined(job);
    if (!end.result.starts_with(protocol::kStarted)) {
        require_own_limits(job);
        throw GraderError("the runner did not start: " + printable(trimmed(end.errors)));
    }
    end.result.erase(0, 1);
    return end;
}

/// The records that follow the loading of a library which has loaded before.
std::string_view records_of(const Job& job, const JobEnd& end) {
    if (!end.result.starts_with(protocol::kLoaded)) {
        require_own_limits(job);
        throw GraderError("the compiled code no longer loads: " + printable(end.result));
    }
    return std::string_view(end.result).substr(1);
}

/// Takes a record of this type from the front, if a whole one is there.
bool take_record(std::string_view& records, char type, std::vector<float>& numbers) {
    const size_t bytes = numbers.size() * sizeof(float);
    if (!records.starts_with(type) || records.size() <= bytes) {
        return false;
    }
    std::copy_n(records.data() + 1, bytes, reinterpret_cast<char*>(numbers.data()));
    records.remove_prefix(1 + bytes);
    return true;
}

std::string calls_file(const std::vector<Call>& calls) {
    std::string bytes;
    for (const Call& call : calls) {
        const std::vector<float>& arguments = call.arguments;
        const protocol::CallHeader header{arguments.size(), call.result_size};
        bytes.append(reinterpret_cast<const char*>(&header), sizeof header);
        bytes.append(reinterpret_cast<const char*>(arguments.data()),
                     arguments.size() * sizeof(float));
    }
    return bytes;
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
Text describe_failure(const Job& job, const JobEnd& end, std::string_view last_record) {
    if (ran_out_of_time(end)) {
        return say(end.kind == JobEnd::Kind::asleep ? "run.asleep" : "run.looped",
                   {std::to_string(job.patience_seconds), std::to_string(kFunctionSeconds)});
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

RunEnd run_calls(const Kit& kit, const Scratch& folder, const RunMode& mode,
                 const std::vector<Call>& calls) {
    write_for_jobs(folder.path() / protocol::kCallsFile, calls_file(calls));
    Job job = runner_job(kit, folder, mode);
    job.patience_seconds = seconds_for_each(calls);
    for (const Call& call : calls) {
        job.result_bytes += 1 + call.result_size * sizeof(float);
    }
    const JobEnd end = run_runner(job);
    std::string_view records = records_of(job, end);
    RunEnd run;
    for (const Call& call : calls) {
        std::vector<float> result(call.result_size);
        if (!take_record(records, protocol::kReturned, result)) {
            break;
        }
        run.results.push_back(std::move(result));
    }
    if (run.results.size() < calls.size()) {
        require_own_limits(job);
        run.failure = describe_failure(job, end, records);
        run.last_record = records;
        run.timed_out = ran_out_of_time(end);
    }
    // A failed assertion is already in `failure`, in a readable form.
    run.printed =
        excerpt(end.output) + (failed_assertion(end.errors).empty() ? excerpt(end.errors) : "");
    return run;
}

RunEnd trace_calls(const Kit& kit, const Scratch& folder, RunMode mode,
                   const std::vector<Call>& calls, const Words& files) {
    mode[1] = "trace";
    RunEnd run = run_calls(kit, folder, mode, calls);
    static const auto addresses = regex_of("(0x[0-9a-f]{1,16} ){1,64}");
    const std::string stack = run.last_record.substr(0, 1500);
    if (!stack.starts_with(protocol::kStack) || !std::regex_match(stack.substr(1), addresses)) {
        return run;
    }
    const Words command = Words{find_binutil("addr2line"), "--inlines", "--exe", mode[0]} +
                          split(trimmed(stack.substr(1)), ' ');
    const std::string lines = run_confined(tool_job(command, folder.path(), kit.folder)).output;
    static const auto place = regex_of(R"(student-(\d{1,6})\.cpp:([1-9]\d{0,8}))");
    for (std::sregex_iterator match(lines.begin(), lines.end(), place), end;
         match != end && run.place.empty(); ++match) {
        if (const size_t file = std::stoul(match->str(1));
            file < files.size() && !files[file].empty()) {
            run.place = files[file] + ":" + match->str(2);
        }
    }
    return run;
}

MainRun watch_main(const Kit& kit, const Scratch& folder, const std::string& library,
                   const Words& arguments) {
    const Job job = runner_job(kit, folder, Words{library, "watch"} + arguments);
    const JobEnd end = run_runner(job);
    if (!end.succeeded()) {
        require_own_limits(job);
    }
    MainRun run;
    std::string_view records = records_of(job, end);
    std::vector<float> numbers(protocol::kSightingFloats);
    while (true) {
        if (records.starts_with(protocol::kAskedForInput)) {
            run.asked_for_input = true;
            records.remove_prefix(1);
        } else if (take_record(records, protocol::kSighting, numbers) && numbers[0] >= 0 &&
                   numbers[0] < 1000) {
            const auto last = std::find_if(numbers.rbegin(), numbers.rend() - 1,
                                           [](float number) { return !std::isnan(number); });
            run.sightings.push_back(
                {static_cast<size_t>(numbers[0]), {numbers.begin() + 1, last.base()}});
        } else {
            return run;
        }
    }
}

LoadCheck check_loading(const Kit& kit, const Scratch& folder, const std::string& library) {
    const Job job = runner_job(kit, folder, {library, "load"});
    const JobEnd end = run_runner(job);
    if (end.result.starts_with(protocol::kLoaded)) {
        return {};
    }
    constexpr std::string_view kUndefined = "undefined symbol: ";
    const std::string error =
        end.result.starts_with(protocol::kUnloadable)
            ? printable(end.result.substr(1, 2000))
            : "making its global variables: " + describe_failure(job, end, {}).en;
    if (const size_t at = error.find(kUndefined); at != std::string::npos) {
        return {error.substr(at + kUndefined.size()), error};
    }
    require_own_limits(job);
    return {{}, error};
}

}  // namespace rasterlab
