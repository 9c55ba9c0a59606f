#pragma once

#include <set>

#include "common/grader/compile/kit.hpp"
#include "common/judging/calls.hpp"

namespace rasterlab {

constexpr std::uint64_t kRunMebibytes = 1024;

/// A library in the runner's folder and what to do with it, as kit/runner.cpp reads them.
using RunMode = Strings;

/// Makes the calls in one fresh, confined process. Past the `TimeLimit`, they count as timed out.
/// These all throw GraderError if they fail through the machine's fault.
RunEnd run_calls(const Kit& kit, const Scratch& folder, const RunMode& mode,
                 const std::vector<Call>& calls);

/// The same for a library that kept its lines, whose staged files have these names. It finds the
/// `place` of a crash, in the innermost file whose name is not empty, but no longer tells how the
/// call ended.
RunEnd trace_calls(const Kit& kit, const Scratch& folder, RunMode mode,
                   const std::vector<Call>& calls, const Strings& files);

/// The same for a library that asks `rasterlab_on`. It adds the numbers asked about to `reached`.
RunEnd switch_calls(const Kit& kit, const Scratch& folder, RunMode mode,
                    const std::vector<Call>& calls, const std::set<int>& on,
                    std::set<int>& reached);

/// A call that `main` made to a watched function.
struct Sighting {
    size_t function;
    std::vector<float> numbers;
};

struct MainRun {
    std::vector<Sighting> sightings;
    /// It tried to read its input, so a person at the keyboard may have seen other values.
    bool asked_for_input = false;
    std::optional<Note> hindrance = {};
};

MainRun watch_main(const Kit& kit, const Scratch& folder, const std::string& library,
                   const Strings& arguments);

struct LoadCheck {
    /// The mangled name of something that the library uses and nothing defines.
    std::string undefined_symbol;
    /// Why it cannot be loaded, for that or any other reason.
    std::string error;
};

LoadCheck check_loading(const Kit& kit, const Scratch& folder, const std::string& library);

}  // namespace rasterlab
