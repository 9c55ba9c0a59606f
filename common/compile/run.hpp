#pragma once

#include "common/compile/kit.hpp"
#include "common/sandbox/scratch.hpp"
#include "common/text/text.hpp"

namespace rasterlab {

/// How long one call may compute or sleep, and all the calls to one function together.
constexpr int kCallSeconds = 2;
constexpr int kFunctionSeconds = 10;
constexpr std::uint64_t kRunMebibytes = 1024;

/// Any amount of numbers each way. The assignment's calling.hpp knows what they stand for.
struct Call {
    std::vector<float> arguments;
    /// How many come back. They start as zeros.
    size_t result_size;
};

struct RunEnd {
    /// One for each call that returned.
    std::vector<std::vector<float>> results;
    /// How the next call ended. Empty if they all returned.
    Text failure;
    bool timed_out = false;
    /// Capped, and safe to show.
    std::string printed;
    /// What followed the results.
    std::string last_record = {};
    /// The student's "file:line" at which it crashed, if that was traced.
    std::string place = {};
};

/// A library in the runner's folder and what to do with it, as kit/runner.cpp reads them.
using RunMode = std::vector<std::string>;

/// Makes the calls in one fresh, confined process. These all throw GraderError if they fail
/// through the machine's fault.
RunEnd run_calls(const Kit& kit, const Scratch& folder, const RunMode& mode,
                 const std::vector<Call>& calls);

/// The same for a library that kept its lines, whose staged files have these names. It finds the
/// `place` of a crash, but no longer tells how the call ended.
RunEnd trace_calls(const Kit& kit, const Scratch& folder, RunMode mode,
                   const std::vector<Call>& calls, const std::vector<std::string>& files);

/// A call that `main` made to a watched function.
struct Sighting {
    size_t function;
    std::vector<float> numbers;
};

struct MainRun {
    std::vector<Sighting> sightings;
    /// It tried to read its input, so a person at the keyboard may have seen other values.
    bool asked_for_input = false;
};

MainRun watch_main(const Kit& kit, const Scratch& folder, const std::string& library,
                   const std::vector<std::string>& arguments);

struct LoadCheck {
    /// The mangled name of something that the library uses and nothing defines.
    std::string undefined_symbol;
    /// Why it cannot be loaded, for that or any other reason.
    std::string error;
};

LoadCheck check_loading(const Kit& kit, const Scratch& folder, const std::string& library);

}  // namespace rasterlab
