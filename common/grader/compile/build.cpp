#include "common/grader/compile/build.hpp"

#include <algorithm>

#include "common/grader/source/functions.hpp"
#include "common/judging/plain_words.hpp"
#include "common/support/strings.hpp"

namespace rasterlab {
namespace {

bool is_same_place(const Failure& one, const Failure& other) {
    return one.diagnosis.source == other.diagnosis.source &&
           one.diagnosis.line == other.diagnosis.line;
}

/// An error that another attempt got past was of our making, so the furthest one is the student's.
bool got_further(const Failure& one, const Failure& other) {
    if (one.step != other.step) {
        return other.step == Failure::Step::compile;
    }
    return other.diagnosis.involves_probes ||
           (one.diagnosis.source == other.diagnosis.source &&
            one.diagnosis.line > other.diagnosis.line && !one.diagnosis.involves_probes);
}

CompileError compile_error(const Failure& failure, const Submission& submission,
                           const BuildPlan& plan) {
    const Diagnosis& diagnosis = failure.diagnosis;
    if (failure.step != Failure::Step::compile) {
        const bool is_undefined = failure.step == Failure::Step::undefined;
        return {is_undefined ? say("compile.undefined") : say("compile.unloadable"),
                diagnosis.message, say("compile.doubt.no_place")};
    }
    return {compile_error_text(diagnosis.message), describe(diagnosis),
            plan.doubt.empty() ? doubt_about(diagnosis, submission, submission.closure(plan.units))
                               : plan.doubt,
            message_of(diagnosis)};
}

class Attempts {
public:
    Attempts(Toolchain& toolchain, const Submission& submission, const BuildPlan& plan)
        : toolchain_(toolchain), submission_(submission), plan_(plan) {}

    bool succeed(Attempt attempt) {
        attempt.suspect = last.diagnosis.source;
        attempt.needed = needed_;
        auto outcome = try_build(toolchain_, submission_, plan_, attempt);
        if (Library* built = std::get_if<Library>(&outcome)) {
            library = std::move(*built);
            library.made_by = {attempt.dialect, attempt.is_trimmed, attempt.has_probes};
            library.calling_error = attempt.has_probes ? "" : last.diagnosis.message;
            return true;
        }
        last = std::get<Failure>(std::move(outcome));
        needed_.insert(last.needed.begin(), last.needed.end());
        // GCC's wording is what students know from their own builds.
        const bool is_told =
            attempt.dialect != Dialect::quick || last.step != Failure::Step::compile;
        if (is_told && (!furthest || got_further(last, *furthest))) {
            furthest = last;
        }
        return false;
    }

    /// A program without them would be of no use.
    bool may_drop_probes() const { return !plan_.has_main; }
    /// They stand among the student's own lines, where an error of ours looks like theirs.
    bool is_near_reroute(const Failure& failure) const {
        constexpr size_t kLongestStatement = 4;
        const Diagnosis& error = failure.diagnosis;
        return plan_.doubt.empty() && std::ranges::any_of(plan_.rerouted, [&](const Rerouted& one) {
                   return error.source == nullptr ||
                          (one.source == error.source &&
                           line_of(*one.source, one.expression.begin) <=
                               error.line + kLongestStatement &&
                           error.line <=
                               line_of(*one.source, one.expression.end) + kLongestStatement);
               });
    }

    /// Whether the last error would stop every other attempt too. Trimming changes nothing within
    /// a function that it keeps.
    bool is_hopeless() const {
        const Diagnosis& error = last.diagnosis;
        return last.step == Failure::Step::compile && error.source != nullptr &&
               !is_near_reroute(last) && is_in_body(*error.source, error.line) &&
               lacks_semicolon_anywhere(error, submission_.closure(plan_.units));
    }

    Library library = {};
    Failure last = {};
    std::optional<Failure> furthest;

private:
    Toolchain& toolchain_;
    const Submission& submission_;
    const BuildPlan& plan_;
    std::set<const Definition*> needed_;
};

constexpr bool kTrimmed = true;
constexpr bool kUntouched = false;

bool build_somehow(Attempts& attempts) {
    if (attempts.succeed({Dialect::quick, kTrimmed})) {
        return true;
    }
    if (attempts.is_hopeless()) {
        return false;
    }
    if (attempts.succeed({Dialect::quick, kUntouched}) ||
        attempts.succeed({Dialect::gcc, kTrimmed})) {
        return true;
    }
    const Failure trimmed = attempts.last;
    if (attempts.succeed({Dialect::plain, kUntouched})) {
        return true;
    }
    const Failure untouched = attempts.last;
    // A new error may be in code that is not needed, or in our own calls.
    return (!is_same_place(trimmed, untouched) && attempts.succeed({Dialect::plain, kTrimmed})) ||
           (attempts.may_drop_probes() &&
            (attempts.is_near_reroute(untouched) || trimmed.diagnosis.involves_probes ||
             untouched.diagnosis.involves_probes) &&
            attempts.succeed({Dialect::plain, kUntouched, false}));
}

}  // namespace

Library build_library(Toolchain& toolchain, const Submission& submission, const BuildPlan& plan,
                      const std::optional<Attempt>& only) {
    Attempts attempts(toolchain, submission, plan);
    if (only ? !attempts.succeed(*only) : !build_somehow(attempts)) {
        throw compile_error(attempts.furthest.value_or(attempts.last), submission, plan);
    }
    if (!only && attempts.library.may_have_lost_function &&
        !attempts.succeed({Dialect::quick, kUntouched})) {
        attempts.succeed({Dialect::plain, kUntouched});
    }
    return attempts.library;
}

}  // namespace rasterlab
