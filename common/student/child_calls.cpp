#include "common/student/child_calls.hpp"
#include <fmt/format.h>
#include <algorithm>
#include <atomic>
#include <chrono>
#include <cstdio>
#include <iostream>
#include <random>
#include <thread>
#include <utility>
#include "common/support/strings.hpp"

namespace rasterlab {
namespace {

// The calls pass in one file and their results in another. What the child prints goes to a third.
constexpr long kMostPrintedBytes = 16L << 20;
constexpr size_t kShownBytes = 2000;

/// Each record is followed by how much has been printed, which sets a crash's last words apart.
void tell_parent(std::FILE* results, char type, const std::vector<float>& numbers = {}) {
    const long printed = std::max(0L, std::ftell(stdout));
    std::string bytes = type + protocol::bytes_of(numbers) + protocol::kPrinted;
    bytes.append(reinterpret_cast<const char*>(&printed), sizeof printed);
    std::fwrite(bytes.data(), 1, bytes.size(), results);
    std::fflush(results);
}

void end_if_stuck(const std::atomic<int>& calls_made, int seconds, std::FILE* results) {
    using namespace std::chrono_literals;
    for (int seen = 0, ticks = 0;; std::this_thread::sleep_for(50ms)) {
        ticks = std::exchange(seen, calls_made) == calls_made ? ticks + 1 : 0;
        if (ticks > 20 * seconds ||
            std::ftell(stdout) > kMostPrintedBytes * seconds / kCallSeconds) {
            tell_parent(results, protocol::kLate);
            std::_Exit(1);
        }
    }
}

std::string take_file(const fs::path& path) {
    std::string bytes = read_file(path);
    fs::remove(path);
    return bytes;
}

/// From the child's records, and from what it printed.
std::optional<RunEnd> run_end_of(const std::vector<Call>& calls, std::string_view records,
                                 const std::string& log) {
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
    const size_t last_words = std::min<size_t>(printed, log.size());
    run.printed = with_unix_line_ends(log.substr(0, std::min(last_words, kShownBytes)));
    if (run.timed_out) {
        run.failure = say("run.late", {seconds_for_each(calls)});
    } else if (run.results.size() < calls.size()) {
        const std::string said =
            join(split(trimmed(with_unix_line_ends(log.substr(last_words, 600))), '\n'), " ");
        run.failure = say("run.ended") +
                      (said.empty() ? Text() : say("run.last_words", {escape_controls(said)}));
    }
    return run;
}

}  // namespace

bool run_in(const fs::path& folder, const std::string& command) {
    const fs::path before = fs::current_path();
    fs::current_path(folder);
    std::cout.flush();
    // NOLINTNEXTLINE(cert-env33-c): the one portable way, and the commands are all our own.
    const bool succeeded = std::system(command.c_str()) == 0;
    fs::current_path(before);
    return succeeded;
}

std::vector<Flag> child_flags() {
    return {{"--call", "FUNCTION", {}}, {"--files", "STEM", {}}, {"--seconds", "LIMIT", {}}};
}

void answer_parent(const FlagValues& values, LinkedCall call) {
    static std::atomic<int> calls_made = 0;
    const std::string stem = values.at("--files");
    const std::vector<Call> calls = protocol::read_calls((stem + ".calls").c_str());
    std::FILE* results = std::fopen((stem + ".results").c_str(), "wb");
    if (results == nullptr) {
        throw std::runtime_error("cannot write " + stem + ".results");
    }
    std::thread(end_if_stuck, std::cref(calls_made), std::stoi(values.at("--seconds")), results)
        .detach();
    tell_parent(results, protocol::kStarted);
    // Nothing is typed while grading, and what was printed before a crash should not be lost.
    std::fclose(stdin);
    std::setvbuf(stdout, nullptr, _IONBF, 0);
    for (const Call& one : calls) {
        std::vector<float> result(one.result_size);
        if (!call(values.at("--call"), one.arguments.data(), result.data())) {
            tell_parent(results, protocol::kLeftOut);
            break;
        }
        tell_parent(results, protocol::kReturned, result);
        ++calls_made;
    }
    std::_Exit(0);
}

std::string self_check_command(const Project& project) {
    return fs::path("./self_check" + project.suffix).make_preferred().string();
}

Caller child_caller(const Project& project) {
    return [programs = fs::path(project.programs), command = self_check_command(project)](
               const std::string& function, const std::vector<Call>& calls) {
        const std::string stem = fmt::format("answer-{}", std::random_device()());
        const auto file = [&](const char* kind) { return programs / (stem + kind); };
        write_file(file(".calls"), protocol::calls_file(calls));
        write_file(file(".results"), "");
        write_file(file(".log"), "");
        run_in(programs, fmt::format("({0} --call {1} --files {2} --seconds {3}) > {2}.log 2>&1",
                                     command, function, stem, seconds_for_each(calls)));
        fs::remove(file(".calls"));
        const std::string log = take_file(file(".log"));
        const std::string records = take_file(file(".results"));
        if (!records.starts_with(protocol::kStarted)) {
            throw StartError(
                fmt::format("{} did not start, so none of your functions was called. {}",
                            (programs / command).lexically_normal().string(),
                            escape_controls(trimmed(log.substr(0, 600)))));
        }
        return run_end_of(calls, records, log);
    };
}

Caller linked_caller(LinkedCall call) {
    return [call](const std::string& function,
                  const std::vector<Call>& calls) -> std::optional<RunEnd> {
        RunEnd run;
        try {
            for (const Call& one : calls) {
                std::vector<float> result(one.result_size);
                if (!call(function, one.arguments.data(), result.data())) {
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
