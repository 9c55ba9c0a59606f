#include "assignment1/check/child_calls.hpp"

#include <fmt/format.h>

#include <atomic>
#include <chrono>
#include <cstdio>
#include <cstdlib>
#include <iostream>
#include <random>
#include <thread>
#include <utility>

#include "common/text/strings.hpp"

namespace rasterlab::assignment1 {
namespace {

constexpr int kSecondsForACall = 2;
constexpr long kMostPrintedBytes = 16L << 20;
constexpr size_t kShownBytes = 2000;

/// Starts each line of ours among whatever the student's code prints. A word follows it.
constexpr std::string_view kMark = "\n[rasterlab] ";

void tell_parent(const std::string& words) {
    std::cout << kMark << words << std::endl;
    std::fflush(stdout);
}

void end_if_stuck(const std::atomic<int>& calls_made) {
    using namespace std::chrono_literals;
    for (int seen = 0, ticks = 0;; std::this_thread::sleep_for(50ms)) {
        ticks = std::exchange(seen, calls_made) == calls_made ? ticks + 1 : 0;
        if (ticks > 20 * kSecondsForACall || std::ftell(stdout) > kMostPrintedBytes) {
            tell_parent("late");
            std::_Exit(1);
        }
    }
}

Eigen::Matrix4f matrix_in(const std::vector<std::string>& words) {
    Eigen::Matrix4f matrix;
    for (int i = 0; i < 16; ++i) {
        matrix(i) = std::strtof(words.at(i + 1).c_str(), nullptr);
    }
    return matrix;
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

std::string self_check_command() {
    return fs::path("./self_check").make_preferred().string();
}

void answer_parent(const Caller& call, const std::vector<std::string>& arguments) {
    static std::atomic<int> calls_made = 0;
    std::thread([] { end_if_stuck(calls_made); }).detach();
    // Nothing is typed while grading, and what was printed before a crash should not be lost.
    std::fclose(stdin);
    std::setvbuf(stdout, nullptr, _IONBF, 0);
    const Function function = kFunctions.at(std::stoul(arguments.at(0)));
    for (size_t next = 1; next + 4 <= arguments.size(); next += 4, ++calls_made) {
        Arguments numbers{};
        for (size_t i = 0; i < numbers.size(); ++i) {
            numbers[i] = std::strtof(arguments[next + i].c_str(), nullptr);
        }
        const Answer answer = call(function, {numbers});
        std::string words = answer.samples.empty() ? "missing" : "matrix";
        for (int i = 0; i < 16 && !answer.samples.empty(); ++i) {
            words += fmt::format(" {}", answer.samples[0].matrix(i));
        }
        tell_parent(words);
    }
    std::_Exit(0);
}

Answer call_in_child(const fs::path& programs, Function function,
                     const std::vector<Arguments>& calls) {
    std::string command =
        fmt::format("{} {} {}", self_check_command(), kCallFlag, static_cast<int>(function));
    for (const Arguments& call : calls) {
        command += fmt::format(" {} {} {} {}", call[0], call[1], call[2], call[3]);
    }
    const std::string file = fmt::format("answer-{}.txt", std::random_device()());
    run_in(programs, fmt::format("({}) > {} 2>&1", command, file));
    const std::string log = with_unix_line_ends(read_file(programs / file));
    fs::remove(programs / file);

    Answer answer;
    size_t read = 0;
    for (size_t mark = 0; answer.samples.size() < calls.size() &&
                          (mark = log.find(kMark, read)) != std::string::npos;) {
        answer.printed = (answer.printed + log.substr(read, std::min(mark - read, kShownBytes)))
                             .substr(0, kShownBytes);
        mark += kMark.size();
        read = std::min(log.find('\n', mark), log.size() - 1) + 1;
        const std::vector<std::string> words = split(trimmed(log.substr(mark, read - mark)), ' ');
        const Arguments& call = calls[answer.samples.size()];
        if (words[0] == "missing") {
            return {{}, Outcome::missing};
        }
        if (words[0] != "matrix") {
            return {answer.samples, Outcome::timed_out, call,
                    say("run.late", {std::to_string(kSecondsForACall)}), answer.printed};
        }
        answer.samples.push_back({call, matrix_in(words)});
    }
    if (answer.samples.size() < calls.size()) {
        const std::string said = join(split(trimmed(log.substr(read, 600)), '\n'), " ");
        answer.outcome = Outcome::crashed;
        answer.fatal_call = calls[answer.samples.size()];
        answer.detail = say("run.ended") +
                        (said.empty() ? Text() : say("run.last_words", {escape_controls(said)}));
    }
    return answer;
}

}  // namespace rasterlab::assignment1
