#pragma once

#include <algorithm>

#include "assignment1/judge/assess.hpp"
#include "common/grader/source/source.hpp"

/// Which of a file's functions are the answer. The grader and the page both choose by these rules.
namespace rasterlab::assignment1 {

/// The three names, and whatever the sources define under a name near one of them. The likeliest
/// come first.
std::vector<std::pair<std::string, Function>> names_to_try(const Sources& sources);

bool is_near_bonus(const std::string& name);

/// What a finding weighs that says the matrix is something else altogether, or that there is none.
/// A slip weighs 1.
constexpr int kAnotherMatrix = 10;
constexpr int kNoMatrix = 100;

/// 0 if it is right. Among ways to call one function, fewer means the way it was meant.
int faults_in(const std::vector<Finding>& findings);

// A `Way` is a way to call a function, which has its `name`. `findings_of` judges one.

/// The first of the best.
template <typename Way, typename Judge>
std::optional<Way> best_of(const std::vector<Way>& ways, Judge findings_of) {
    const auto best = std::ranges::min_element(ways, [&](const Way& a, const Way& b) {
        return faults_in(findings_of(a)) < faults_in(findings_of(b));
    });
    return best == ways.end() ? std::nullopt : std::optional(*best);
}

/// Work under the official name is what counts. A stub left there yields to work under another.
template <typename Way, typename Judge>
std::vector<Way> eligible(Function function, const std::vector<Way>& ways, Judge findings_of) {
    std::vector<Way> official = ways;
    std::erase_if(official, [&](const Way& one) { return one.name != function_name(function); });
    const auto is_stub = [&](const Way& one) {
        const std::vector<Finding>& found = findings_of(one);
        return !found.empty() && found[0].id.ends_with(".not_implemented");
    };
    return official.size() == ways.size() || std::ranges::all_of(official, is_stub) ? ways
                                                                                    : official;
}

/// Among the ways that need nothing from `main`.
template <typename Way, typename Judge>
std::optional<Way> direct_answer(Function function, const std::vector<Way>& ways,
                                 Judge findings_of) {
    const std::optional<Way> best = best_of(eligible(function, ways, findings_of), findings_of);
    // Under a name that says nothing, only a function that does turn about its axis counts.
    const bool is_other = best && function == Function::rotation && !is_near_bonus(best->name) &&
                          faults_in(findings_of(*best)) >= kAnotherMatrix;
    return is_other ? std::nullopt : best;
}

enum class Planes { positive, negative, unknown };

/// The signs of the planes that the sources pass, where every call spells them as plain numbers.
/// One call with negative ones is enough.
Planes literal_planes(const Sources& sources);

/// `form` counts the orders of arguments that calling.hpp tries, from 0 for the assignment's own.
std::vector<Note> notes_on_form(Function function, const std::string& name, size_t form);

/// What a function's text shows, and its matrices cannot.
std::vector<Note> notes_on_definition(const Source& source, const Definition& definition);

/// What the search for causes needs to know of the functions that ran.
std::vector<repair::Measured> measured_for_search(const std::map<Function, Verdict>& verdicts,
                                                  const ClipSpace& space);

}  // namespace rasterlab::assignment1
