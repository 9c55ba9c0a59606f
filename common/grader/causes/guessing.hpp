#pragma once

#include "common/grader/causes/bench.hpp"

/// Which guesses cure which findings, as found by running them.
namespace rasterlab {

/// They count runs and not time, so that every machine finds the same causes.
constexpr int kMaxGauged = 200;
constexpr int kMaxLongShots = 200;
constexpr int kMaxTrialsOfGuesses = 16;

/// Some guesses that together make a finding go.
struct Cure {
    /// The finding, as it was.
    Finding target;
    Switches guesses;
    /// All the findings that went with it, and those that came.
    Strings cured;
    Strings uncovered;
    /// More checks passed, or nothing came.
    bool is_gain;
};

/// Takes the findings in turn, each with the earlier cures made. Those that `original` lacks go
/// first.
std::vector<Cure> find_cures(Bench& bench, const std::vector<repair::Guess>& guesses,
                             const Evidence& original);

/// Whether the guess is meant for a finding that showed in this way.
bool is_meant_for(const repair::Guess& guess, const std::string& symptom);

}  // namespace rasterlab
