#pragma once

#include "common/grader/causes/patch.hpp"
#include "common/grader/pipeline/steps.hpp"

namespace rasterlab {

/// The files that the replacements change.
std::vector<PatchedFile> patched_files(const Built& built,
                                       const std::vector<repair::Replacement>& fix);

/// The text around and in place of each guess's spans, in the order in which it is to be put in.
std::vector<repair::Replacement> switched_text(const std::vector<repair::Guess>& guesses);

/// A submission that is built once with a proposal's repair made, and with each of its guesses
/// behind a switch. A guess that does not compile never runs.
class Bench {
public:
    Bench(const Assignment& assignment, Toolchain& toolchain, const Built& built,
          const repair::Proposal& proposal, const Evidence& before, std::uint32_t seed);

    /// The verdict on the code with those guesses made. Throws GraderError as a build may.
    const Trial& trial(const Switches& on);

    /// One of a trial's findings, looked at again with other guesses made.
    std::optional<Miss> gauge(const Trial& trial, const std::string& finding,
                              const Switches& on) const;

    /// Whether any call so far has come to the guess's place.
    bool has_reached(int guess) const { return runner_ && runner_->has_reached(guess); }

private:
    const Assignment& assignment_;
    const Evidence& before_;
    std::uint32_t seed_;
    Built built_;
    std::optional<Runner> runner_;
    std::map<Switches, Trial> trials_;
};

}  // namespace rasterlab
