#include "common/grader/compile/run.hpp"

#include <algorithm>
#include <cmath>
#include <csignal>
#include <cstring>
#include <span>

#include "common/grader/base/regex.hpp"
#include "common/grader/sandbox/call_filter.hpp"
#include "common/grader/sandbox/time_limit.hpp"
#include "common/judging/plain_words.hpp"
#include "common/support/strings.hpp"
#include "common/support/unicode.hpp"

namespace rasterlab {
namespace {

constexpr size_t kPrintedBytes = 2000;

Job runner_job(const Kit& kit, const Scratch& folder, RunMode mode) {
    mode[0] = "./" + mode[0];
    return {.command = Strings{kit.folder / "runner"} + mode,
            .folder = folder.path(),
            .readable = {kit.folder / protocol::kAlarmFile},
            .cpu_seconds = kFunctionSeconds,
            .patience_seconds = kCallSeconds,
            .memory_bytes = kRunMebibytes * kMebibyte,
            .result_bytes = 1U << 16U};
}

Note hindered(const std::string& id, const Text& what_happened) {
    return {id, say("sentences", {what_happened, say("note.hindered")}), Doubt::if_any_point_lost};
}

Text describe_refusal(const protocol::Refusal& refusal) {
    const std::string call = system_call_name(refusal.system_call);
    const std::string path(refusal.path, strnlen(refusal.path, sizeof refusal.path));
    if (!path.empty()) {
        return say("note.refused.file", {printable(path)});
    }
    return is_one_of(call, {"clone", "clone3", "fork", "vfork", "execve"})
               ? say("note.refused.thread")
               : say("note.refused.call", {call});
}

/// Reads the runner's records from the front. The student's code can write them too, so nothing
/// after the first may put the blame on the machine.
class Records {
public:
    /// Throws GraderError if the runner did not start.
    Records(const Job& job, const JobEnd& end) : rest_(end.result) {
        if (!take(protocol::kStarted)) {
            require_own_limits(job);
            throw GraderError("the runner did not start: " + printable(trimmed(end.errors)));
        }
    }

    /// Takes a record of this type with so many numbers, if a whole one is next.
    bool take(char type, std::span<float> numbers = {}) {
        const bool is_taken = protocol::take_record(rest_, type, std::as_writable_bytes(numbers));
        if (protocol::Refusal refusal{}; protocol::take_record(
                rest_, protocol::kRefused, std::as_writable_bytes(std::span(&refusal, 1)))) {
            refusal_ = hindered("refused", describe_refusal(refusal));
        }
        return is_taken;
    }

    std::string_view rest() const { return rest_; }
    const std::optional<Note>& refusal() const { return refusal_; }

private:
    std::string_view rest_;
    std::optional<Note> refusal_;
};

/// Whether a library that has loaded before did so again. Throws GraderError if its files have
/// gone. Otherwise the student's global variables are to blame.
bool take_loading(Records& records, const Job& job, const Kit& kit) {
    if (records.take(protocol::kLoaded)) {
        return true;
    }
    const fs::path library = job.folder / job.command[1];
    require_success(access(library.c_str(), R_OK), "load " + library.string());
    require_intact(kit);
    return false;
}

/// The condition of the assertion that failed last. Empty if none did.
std::string failed_assertion(const std::string& errors) {
    constexpr std::string_view kOpening = "Assertion `";
    const size_t start = errors.rfind(kOpening);
    const std::string rest =
        start == std::string::npos ? "" : errors.substr(start + kOpening.size(), 1200);
    return rest.substr(0, rest.find("' failed"));
}

Crash crash_of(const JobEnd& end) {
    const std::string assertion = end.code == SIGABRT ? failed_assertion(end.errors) : "";
    return assertion.empty() ? crash_by_signal(end.code) : crash_by_assertion(assertion);
}

/// How a run ended too early, and the doubt that this leaves if the confinement had a part in it.
struct EarlyEnd {
    Text failure;
    std::optional<Note> hindrance = {};
    Text hint = {};
};

/// `last_record` is whatever followed the results.
EarlyEnd early_end(const Job& job, const JobEnd& end, std::string_view last_record) {
    if (end.ran_out_of_time()) {
        const std::vector<Text> limits = {std::to_string(job.patience_seconds),
                                          std::to_string(kFunctionSeconds)};
        return {end.kind == JobEnd::Kind::asleep ? say("run.asleep", limits)
                                                 : say("run.looped", limits),
                hindered("slow", say("note.slow"))};
    }
    if (last_record.starts_with(protocol::kThrew)) {
        EarlyEnd threw{say("run.threw", {printable(last_record.substr(1, 300))})};
        // Past its limit printing fails, which some libraries answer with an exception.
        if (std::max(end.output.size(), end.errors.size()) >= job.output_bytes) {
            threw.hindrance =
                hindered("limit_met", say("note.limit_met.output", {job.output_bytes >> 10U}));
        }
        return threw;
    }
    if (last_record.starts_with(protocol::kUnloadable)) {
        return {say("run.unloadable", {printable(last_record.substr(1, 300))}),
                hindered("refused", say("note.refused.loading"))};
    }
    if (last_record.starts_with(protocol::kOutOfStack)) {
        const Text limit = std::to_string(kStackMebibytes);
        return {say("run.out_of_stack", {limit}),
                hindered("limit_met", say("note.limit_met.stack", {limit}))};
    }
    if (last_record.starts_with(protocol::kOutOfMemory)) {
        const Text limit = std::to_string(kRunMebibytes);
        return {say("run.out_of_memory", {limit}),
                hindered("limit_met", say("note.limit_met.memory", {limit}))};
    }
    if (end.kind != JobEnd::Kind::signalled) {
        return {say("run.exited", {end.code})};
    }
    const Crash crash = crash_of(end);
    return {crash.what, {}, crash.hint};
}

/// Of a run that ended too early.
std::optional<Note> hindrance_in(const Job& job, const JobEnd& end, const Records& records) {
    return records.refusal() ? records.refusal() : early_end(job, end, records.rest()).hindrance;
}

std::string excerpt(const std::string& printed) {
    return printable(printed.substr(0, kPrintedBytes), true) +
           (printed.size() > kPrintedBytes ? "\n[...]\n" : "");
}

}  // namespace

RunEnd run_calls(const Kit& kit, const Scratch& folder, const RunMode& mode,
                 const std::vector<Call>& calls) try {
    write_for_jobs(folder.path() / protocol::kCallsFile, protocol::calls_file(calls));
    Job job = runner_job(kit, folder, mode);
    job.patience_seconds = seconds_for_each(calls);
    for (const Call& call : calls) {
        job.result_bytes += 1 + call.result_size * sizeof(float);
    }
    const JobEnd end = run_confined(job);
    Records records(job, end);
    RunEnd run;
    const bool is_loaded = take_loading(records, job, kit);
    for (const Call& call : calls) {
        std::vector<float> result(call.result_size);
        if (!is_loaded || !records.take(protocol::kReturned, result)) {
            break;
        }
        run.results.push_back(std::move(result));
    }
    run.hindrance = records.refusal();
    run.last_record = records.rest();
    if (run.results.size() < calls.size()) {
        require_own_limits(job);
        const EarlyEnd early = early_end(job, end, records.rest());
        run.failure = early.failure;
        run.hint = early.hint;
        run.timed_out = end.ran_out_of_time();
        run.hindrance = hindrance_in(job, end, records);
    }
    // A failed assertion is already in `failure`, in a readable form.
    run.printed =
        excerpt(end.output) + (failed_assertion(end.errors).empty() ? excerpt(end.errors) : "");
    return run;
} catch (const OutOfTime&) {
    const std::string limit = std::to_string(kGradingSeconds);
    return {.results = {},
            .failure = say("run.out_of_time", {limit}),
            .timed_out = true,
            .hindrance = hindered("slow", say("limit.total_time", {limit}))};
}

RunEnd trace_calls(const Kit& kit, const Scratch& folder, RunMode mode,
                   const std::vector<Call>& calls, const Strings& files) {
    mode[1] = "trace";
    RunEnd run = run_calls(kit, folder, mode, calls);
    static const auto addresses = regex_of("(0x[0-9a-f]{1,16} ){1,64}");
    const std::string stack = run.last_record.substr(0, 1500);
    if (!stack.starts_with(protocol::kStack) || !std::regex_match(stack.substr(1), addresses)) {
        return run;
    }
    const Strings command = Strings{find_binutil("addr2line"), "--inlines", "--exe", mode[0]} +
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

RunEnd switch_calls(const Kit& kit, const Scratch& folder, RunMode mode,
                    const std::vector<Call>& calls, const std::set<int>& on,
                    std::set<int>& reached) {
    mode[1] = "switch";
    for (const int number : on) {
        mode.push_back(std::to_string(number));
    }
    RunEnd run = run_calls(kit, folder, mode, calls);
    if (run.last_record.starts_with(protocol::kReached)) {
        for (const unsigned char number : run.last_record.substr(1)) {
            reached.insert(number);
        }
    }
    return run;
}

MainRun watch_main(const Kit& kit, const Scratch& folder, const std::string& library,
                   const Strings& arguments) {
    const Job job = runner_job(kit, folder, Strings{library, "watch"} + arguments);
    const JobEnd end = run_confined(job);
    if (!end.succeeded()) {
        require_own_limits(job);
    }
    MainRun run;
    Records records(job, end);
    std::vector<float> numbers(protocol::kSightingFloats);
    for (bool has_more = take_loading(records, job, kit); has_more;) {
        if (records.take(protocol::kAskedForInput)) {
            run.asked_for_input = true;
        } else if (records.take(protocol::kSighting, numbers) && numbers[0] >= 0 &&
                   numbers[0] < 1000) {
            const auto last = std::find_if(numbers.rbegin(), numbers.rend() - 1,
                                           [](float number) { return !std::isnan(number); });
            run.sightings.push_back(
                {static_cast<size_t>(numbers[0]), {numbers.begin() + 1, last.base()}});
        } else {
            has_more = false;
        }
    }
    run.hindrance = hindrance_in(job, end, records);
    return run;
}

LoadCheck check_loading(const Kit& kit, const Scratch& folder, const std::string& library) {
    const Job job = runner_job(kit, folder, {library, "load"});
    const JobEnd end = run_confined(job);
    Records records(job, end);
    if (records.take(protocol::kLoaded)) {
        return {};
    }
    constexpr std::string_view kUndefined = "undefined symbol: ";
    const std::string error =
        records.rest().starts_with(protocol::kUnloadable)
            ? printable(records.rest().substr(1, 2000))
            : "making its global variables: " + early_end(job, end, {}).failure.en;
    if (const size_t at = error.find(kUndefined); at != std::string::npos) {
        return {error.substr(at + kUndefined.size()), error};
    }
    require_own_limits(job);
    return {{}, error};
}

}  // namespace rasterlab
