#include "common/student/crashes.hpp"

#include <fmt/format.h>

#include <csignal>
#include <cstdlib>
#include <cstring>

#include "common/student/answer_file.hpp"
#include "common/student/child_calls.hpp"
#include "common/support/strings.hpp"
#include "common/support/system.hpp"
#include "common/support/unicode.hpp"

namespace rasterlab {
namespace {

CaughtCrash caught;
void (*report_crash)(const CaughtCrash&) = nullptr;

void report_with_stack() {
    caught.depth = find_call_stack(caught.stack);
    report_crash(caught);
}

/// By way of `abort`, at which a debugger stops.
[[noreturn]] void abort_for(CaughtCrash::Kind kind, const char* words) {
    caught.kind = kind;
    std::strncpy(caught.words.data(), words, caught.words.size() - 1);
    std::abort();
}

[[noreturn]] void on_uncaught_exception() {
    try {
        if (std::current_exception()) {
            throw;
        }
    } catch (const std::exception& error) {
        abort_for(CaughtCrash::Kind::exception, error.what());
    } catch (...) {
        abort_for(CaughtCrash::Kind::exception, "?");
    }
    std::abort();
}

}  // namespace

/// prelude.hpp declares it.
[[noreturn]] void eigen_check_failed(const char* condition) {
    abort_for(CaughtCrash::Kind::eigen_check, condition);
}

void catch_crashes(void (*report)(const CaughtCrash&)) {
    report_crash = report;
    std::set_terminate(on_uncaught_exception);
    std::atexit([] {
        caught.kind = CaughtCrash::Kind::exit;
        report_with_stack();
    });
    handle_crash_signals([](int number) {
        caught.signal = number;
        report_with_stack();
        std::raise(number);
    });
}

Crash describe(const CaughtCrash& crash) {
    const std::string words = crash.words.data();
    switch (crash.kind) {
        case CaughtCrash::Kind::eigen_check:
            return crash_by_assertion(words);
        case CaughtCrash::Kind::exception:
            return {say("run.threw", {abridged(words, 300)})};
        case CaughtCrash::Kind::exit:
            return {say("run.ended")};
        default:
            const bool is_too_deep = crash.signal == SIGSEGV && crash.depth == crash.stack.size();
            return is_too_deep ? Crash{say("run.recursed")} : crash_by_signal(crash.signal);
    }
}

size_t line_of(const CaughtCrash& crash, const fs::path& program, const Project& project) {
    if (*project.addr2line == '\0' || crash.depth == 0) {
        return 0;
    }
    Strings command = {fs::path(project.addr2line).string(), "--inlines", "--exe",
                       program.string()};
    for (size_t i = 0; i < crash.depth; ++i) {
        command.push_back(fmt::format("{:#x}", crash.stack.at(i)));
    }
    for (const std::string& line : split(run_quietly(command, project).printed, '\n')) {
        if (const SourcePlace place = place_named_in(line, project); place.line > 0) {
            return place.line;
        }
    }
    return 0;
}

}  // namespace rasterlab
