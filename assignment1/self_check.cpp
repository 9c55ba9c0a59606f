// The self-check: the grader's own judge, run on transforms.cpp.
#include <gtest/gtest.h>

#include <algorithm>
#include <chrono>
#include <cstdlib>
#include <iostream>
#include <thread>

#include "assignment1/judge/judge.hpp"
#include "assignment1/linked_calls.hpp"
#include "common/text/strings.hpp"

namespace rasterlab::assignment1 {
namespace {

constexpr int kPatienceSeconds = 10;
constexpr std::string_view kCallMark = "\n[rasterlab call]\n";
constexpr std::string_view kDoneMark = "\n[rasterlab done]\n";
constexpr std::string_view kLateMark = "\n[rasterlab late]\n";

[[noreturn]] void rehearse_and_exit(Function function, const std::vector<Arguments>& calls) {
    std::thread([] {
        std::this_thread::sleep_for(std::chrono::seconds(kPatienceSeconds));
        std::cerr << kLateMark;
        std::_Exit(1);
    }).detach();
    for (const Arguments& call : calls) {
        std::cerr << kCallMark;
        try {
            call_linked(function, {call});
        } catch (const std::exception& error) {
            std::cerr << error.what();
            std::_Exit(1);
        } catch (...) {
            std::_Exit(1);
        }
    }
    std::cerr << kDoneMark;
    std::_Exit(0);
}

/// A matcher that accepts anything, and keeps it.
struct KeepIn {
    using is_gtest_matcher = void;
    std::string* kept;

    bool MatchAndExplain(const std::string& text, std::ostream* /*why*/) const {
        *kept = text;
        return true;
    }
    static void DescribeTo(std::ostream* out) { *out << "is anything"; }
    static void DescribeNegationTo(std::ostream* out) { *out << "is nothing"; }
};

/// Makes the calls in a child process first, so that a crash or an endless loop becomes a finding.
/// A death test is the one portable way to get such a child.
Answer call_with_care(Function function, const std::vector<Arguments>& calls) {
    std::string log;
    const auto any_status = [](int /*status*/) { return true; };
    EXPECT_EXIT(rehearse_and_exit(function, calls), any_status, KeepIn{&log});
    std::erase(log, '\r');
    if (contains(log, kDoneMark)) {
        return call_linked(function, calls);
    }
    size_t started = 0;
    size_t last_words = 0;
    for (size_t at = log.find(kCallMark); at != std::string::npos;
         at = log.find(kCallMark, at + 1)) {
        ++started;
        last_words = at + kCallMark.size();
    }
    const Arguments& fatal_call = calls[std::clamp<size_t>(started, 1, calls.size()) - 1];
    if (contains(log, kLateMark)) {
        return {{},
                Outcome::timed_out,
                fatal_call,
                say("run.late", {std::to_string(kPatienceSeconds)})};
    }
    const std::string said = escape_controls(trimmed(log.substr(last_words, 600)));
    return {{},
            Outcome::crashed,
            fatal_call,
            said.empty() ? say("run.ended") : say("run.ended") + say("run.last_words", {said})};
}

void expect_no_findings(Function function) {
    const Answer answer = call_with_care(function, graded_calls(function, kDefaultSeed));
    for (const Finding& finding : judge(function, answer)) {
        const std::string message =
            finding.id + "\n" + finding_message(finding, language_of_locale());
        if (finding.id == "rotation.not_implemented") {
            // The bonus is optional, so leaving it alone fails nothing.
            GTEST_SKIP() << message;
        }
        ADD_FAILURE_AT("assignment1/transforms.cpp", -1) << message;
    }
}

TEST(Required, Model) {
    expect_no_findings(Function::model);
}

TEST(Required, Projection) {
    expect_no_findings(Function::projection);
}

TEST(Bonus, Rotation) {
    expect_no_findings(Function::rotation);
}

}  // namespace
}  // namespace rasterlab::assignment1
