#include "common/student/child_calls.hpp"
#include <fmt/format.h>
#include <algorithm>
#include <atomic>
#include <chrono>
#include <cstdio>
#include <random>
#include <thread>
#include <utility>
#include "common/student/crashes.hpp"
#include "common/support/strings.hpp"
#include "common/support/system.hpp"

namespace rasterlab {
namespace {

// The calls pass in one file and their results in another. What the child prints goes to a third.
constexpr long kMostPrintedBytes = 16L << 20;
constexpr size_t kShownBytes = 2000;

/// In the child.
std::FILE* results = nullptr;

/// Each record is followed by how much has been printed, so that an endless call's output can be
/// cut.
void tell_parent(char type, const std::vector<float>& numbers = {}) {
    const long printed = std::max(0L, std::ftell(stdout));
    std::string bytes = type + protocol::bytes_of(numbers) + protocol::kPrinted;
    bytes.append(reinterpret_cast<const char*>(&printed), sizeof printed);
    std::fwrite(bytes.data(), 1, bytes.size(), results);
    std::fflush(results);
}

void end_if_stuck(const std::atomic<int>& calls_made, int seconds) {
    using namespace std::chrono_literals;
    for (int seen = 0, ticks = 0;; std::this_thread::sleep_for(50ms)) {
        ticks = std::exchange(seen, calls_made) == calls_made ? ticks + 1 : 0;
        if (ticks > 20 * seconds ||
            std::ftell(stdout) > kMostPrintedBytes * seconds / kCallSeconds) {
            tell_parent(protocol::kLate);
            std::_Exit(1);
        }
    }
}

void tell_of_crash(const CaughtCrash& crash) {
    std::fputc(protocol::kCrashed, results);
    std::fwrite(&crash, sizeof crash, 1, results);
    std::fflush(results);
    std::_Exit(1);
}

/// A name in the folder of programs that no other run is using.
std::string fresh_stem() {
    static std::mt19937_64 dice(std::random_device{}());
    return fmt::format("scratch-{}", dice());
}

std::string take_file(const fs::path& path) {
    std::string bytes = read_file(path);
    fs::remove(path);
    return bytes;
}

/// From the child's records, and from what it printed.
std::optional<RunEnd> run_end_of(const std::vector<Call>& calls, std::string_view records,
                                 const std::string& log, const Project& project) {
    long printed = 0;
    const auto take = [&](char type, std::span<float> numbers = {}) {
        return protocol::take_record(records, type, std::as_writable_bytes(numbers)) &&
               protocol::take_record(records, protocol::kPrinted,
                                     std::as_writable_bytes(std::span(&printed, 1)));
    };
    take(protocol::kStarted);
    if (take(protocol::kLeftOut)) {
        return std::nullopt;
    }
    RunEnd run;
    for (const Call& call : calls) {
        std::vector<float> result(call.result_size);
        if (!take(protocol::kReturned, result)) {
            break;
        }
        run.results.push_back(std::move(result));
    }
    run.timed_out = run.results.size() < calls.size() && take(protocol::kLate);
    // What a call that never returns has printed may be endless.
    run.printed = with_unix_line_ends(
        log.substr(0, run.timed_out ? std::min<size_t>(printed, kShownBytes) : kShownBytes));
    if (run.timed_out) {
        run.failure = say("run.late", {seconds_for_each(calls)});
    } else if (CaughtCrash caught; protocol::take_record(
                   records, protocol::kCrashed, std::as_writable_bytes(std::span(&caught, 1)))) {
        const Crash crash = describe(caught);
        const size_t line = line_of(caught, program_path(project, "self_check"), project);
        run.failure = crash.what;
        run.hint = crash.hint;
        run.place = line > 0
                        ? fmt::format("{}:{}", fs::path(project.answer).filename().string(), line)
                        : "";
    } else if (run.results.size() < calls.size()) {
        run.failure = say("run.ended");
    }
    return run;
}

}  // namespace

QuietRun run_quietly(const Strings& command, const Project& project) {
    const fs::path log = fs::path(project.programs) / (fresh_stem() + ".log");
    write_file(log, "");
    const bool has_succeeded = run_program(command, log);
    return {has_succeeded, take_file(log)};
}

std::vector<Flag> child_flags() {
    return {{"--call", "FUNCTION", {}}, {"--files", "STEM", {}}, {"--seconds", "LIMIT", {}}};
}

void answer_parent(const FlagValues& values, const Project& project, LinkedCall call) {
    static std::atomic<int> calls_made = 0;
    // So that the files' names are ASCII, which every C library can open.
    fs::current_path(project.programs);
    const std::string stem = values.at("--files");
    const std::vector<Call> calls = protocol::read_calls((stem + ".calls").c_str());
    results = std::fopen((stem + ".results").c_str(), "wb");
    if (results == nullptr) {
        throw std::runtime_error("cannot write " + stem + ".results");
    }
    std::thread(end_if_stuck, std::cref(calls_made), std::stoi(values.at("--seconds"))).detach();
    tell_parent(protocol::kStarted);
    catch_crashes(tell_of_crash);
    // What was printed before a crash should not be lost.
    std::setvbuf(stdout, nullptr, _IONBF, 0);
    for (const Call& one : calls) {
        std::vector<float> result(one.result_size);
        if (!call(values.at("--call").c_str(), one.arguments.data(), result.data())) {
            tell_parent(protocol::kLeftOut);
            break;
        }
        tell_parent(protocol::kReturned, result);
        ++calls_made;
    }
    std::_Exit(0);
}

fs::path program_path(const Project& project, const std::string& name) {
    return fs::path(project.programs) / (name + project.suffix + kProgramEnding);
}

Caller child_caller(const Project& project) {
    return [project](const std::string& function, const std::vector<Call>& calls) {
        const std::string program = program_path(project, "self_check").string();
        const std::string stem = fresh_stem();
        const auto file = [&](const char* kind) {
            return fs::path(project.programs) / (stem + kind);
        };
        write_file(file(".calls"), protocol::calls_file(calls));
        write_file(file(".results"), "");
        const std::string log = run_quietly({program, "--call", function, "--files", stem,
                                             "--seconds", std::to_string(seconds_for_each(calls))},
                                            project)
                                    .printed;
        fs::remove(file(".calls"));
        const std::string records = take_file(file(".results"));
        if (!records.starts_with(protocol::kStarted)) {
            throw StartError(
                fmt::format("{} did not start, so none of your functions was called. {}", program,
                            escape_controls(trimmed(log.substr(0, 600)))));
        }
        return run_end_of(calls, records, log, project);
    };
}

Caller linked_caller(LinkedCall call) {
    return [call](const std::string& function,
                  const std::vector<Call>& calls) -> std::optional<RunEnd> {
        RunEnd run;
        try {
            for (const Call& one : calls) {
                std::vector<float> result(one.result_size);
                if (!call(function.c_str(), one.arguments.data(), result.data())) {
                    return std::nullopt;
                }
                run.results.push_back(std::move(result));
            }
        } catch (const std::exception& error) {
            run.failure = say("run.threw", {std::string(error.what())});
        }
        return run;
    };
}

}  // namespace rasterlab
