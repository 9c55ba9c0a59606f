#include "common/student/child_calls.hpp"

#include <fmt/format.h>

#include <atomic>
#include <chrono>
#include <cstdio>
#include <cstdlib>
#include <cstring>
#include <iostream>
#include <random>
#include <span>
#include <thread>
#include <utility>

#include "common/text/strings.hpp"

// The calls pass in one file and their results in another. What the child prints goes to a third.
namespace rasterlab {
namespace {

constexpr std::string_view kCallFlag = "--call";
constexpr long kMostPrintedBytes = 16L << 20;
constexpr size_t kShownBytes = 2000;

/// Starts a call in the one file, and a result in the other. Its floats follow.
struct Record {
    enum class Kind : long { call, started, returned, left_out, late };
    Kind kind;
    size_t floats;
    /// For a call, how many floats come back. Otherwise, how many bytes have been printed so far.
    size_t count;
};

std::string bytes_of(Record::Kind kind, const std::vector<float>& numbers, size_t count) {
    const Record record{kind, numbers.size(), count};
    return std::string(reinterpret_cast<const char*>(&record), sizeof record)
        .append(reinterpret_cast<const char*>(numbers.data()), numbers.size() * sizeof(float));
}

/// The whole ones among them.
std::vector<std::pair<Record, std::vector<float>>> records_in(std::string_view bytes) {
    std::vector<std::pair<Record, std::vector<float>>> records;
    for (Record record{}; bytes.size() >= sizeof record;) {
        std::memcpy(&record, bytes.data(), sizeof record);
        bytes.remove_prefix(sizeof record);
        if (bytes.size() / sizeof(float) < record.floats) {
            break;
        }
        std::vector<float> numbers(record.floats);
        bytes.remove_prefix(
            bytes.copy(reinterpret_cast<char*>(numbers.data()), numbers.size() * sizeof(float)));
        records.emplace_back(record, std::move(numbers));
    }
    return records;
}

void tell_parent(std::FILE* results, Record::Kind kind, const std::vector<float>& numbers = {}) {
    const std::string bytes = bytes_of(kind, numbers, std::max(0L, std::ftell(stdout)));
    std::fwrite(bytes.data(), 1, bytes.size(), results);
    std::fflush(results);
}

void end_if_stuck(const std::atomic<int>& calls_made, int seconds, std::FILE* results) {
    using namespace std::chrono_literals;
    for (int seen = 0, ticks = 0;; std::this_thread::sleep_for(50ms)) {
        ticks = std::exchange(seen, calls_made) == calls_made ? ticks + 1 : 0;
        if (ticks > 20 * seconds ||
            std::ftell(stdout) > kMostPrintedBytes * seconds / kCallSeconds) {
            tell_parent(results, Record::Kind::late);
            std::_Exit(1);
        }
    }
}

std::string take_file(const fs::path& path) {
    std::string bytes = read_file(path);
    fs::remove(path);
    return bytes;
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

void answer_any_parent(int argc, char** argv, const LinkedCall& call) {
    if (argc != 5 || argv[1] != kCallFlag) {
        return;
    }
    static std::atomic<int> calls_made = 0;
    const std::string name = argv[3];
    const auto calls = records_in(read_file(name + ".calls"));
    std::FILE* results = std::fopen((name + ".results").c_str(), "wb");
    if (results == nullptr) {
        throw std::runtime_error("cannot write " + name + ".results");
    }
    std::thread(end_if_stuck, std::cref(calls_made), std::stoi(argv[4]), results).detach();
    tell_parent(results, Record::Kind::started);
    // Nothing is typed while grading, and what was printed before a crash should not be lost.
    std::fclose(stdin);
    std::setvbuf(stdout, nullptr, _IONBF, 0);
    for (const auto& [record, arguments] : calls) {
        std::vector<float> result(record.count);
        const bool is_there = call(argv[2], arguments.data(), result.data());
        tell_parent(results, is_there ? Record::Kind::returned : Record::Kind::left_out, result);
        ++calls_made;
    }
    std::_Exit(0);
}

std::optional<RunEnd> call_in_child(const Project& project, const std::string& function,
                                    const std::vector<Call>& calls) {
    const std::string name = fmt::format("answer-{}", std::random_device()());
    const auto file = [&](const char* kind) { return project.programs / (name + kind); };
    std::string bytes;
    for (const Call& call : calls) {
        bytes += bytes_of(Record::Kind::call, call.arguments, call.result_size);
    }
    write_file(file(".calls"), bytes);
    write_file(file(".results"), "");
    write_file(file(".log"), "");
    const int seconds = seconds_for_each(calls);
    run_in(project.programs, fmt::format("({} {} {} {} {}) > {}.log 2>&1", project.self_check(),
                                         kCallFlag, function, name, seconds, name));
    fs::remove(file(".calls"));
    const std::string log = take_file(file(".log"));
    auto records = records_in(take_file(file(".results")));
    if (records.empty()) {
        throw StartError(
            fmt::format("{} did not start, so none of your functions was called. {}",
                        (project.programs / project.self_check()).lexically_normal().string(),
                        escape_controls(trimmed(log.substr(0, 600)))));
    }

    RunEnd run;
    size_t printed = 0;
    for (auto& [record, numbers] : std::span(records).subspan(1)) {
        if (record.kind == Record::Kind::left_out) {
            return std::nullopt;
        }
        printed = std::min(record.count, log.size());
        run.timed_out = record.kind == Record::Kind::late;
        if (run.timed_out) {
            break;
        }
        run.results.push_back(std::move(numbers));
    }
    run.printed = with_unix_line_ends(log.substr(0, std::min(printed, kShownBytes)));
    if (run.results.size() < calls.size()) {
        const std::string said =
            join(split(trimmed(with_unix_line_ends(log.substr(printed, 600))), '\n'), " ");
        run.failure =
            run.timed_out
                ? say("run.late", {std::to_string(seconds)})
                : say("run.ended") +
                      (said.empty() ? Text() : say("run.last_words", {escape_controls(said)}));
    }
    return run;
}

}  // namespace rasterlab
