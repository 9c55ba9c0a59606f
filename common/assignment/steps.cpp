#include "common/assignment/steps.hpp"

#include "common/assignment/contract.hpp"
#include "common/assignment/verdicts.hpp"

namespace rasterlab {
namespace {

Built build_chosen(const Assignment& assignment, Toolchain& toolchain, const Submission& submission,
                   const Choice& choice) {
    const Evidence chosen = evidence_of_choice(assignment, choice);
    if (chosen.status != Status::graded) {
        return {with_damage(chosen, submission)};
    }
    try {
        const BuildPlan plan = assignment.plan(submission, units_for(submission, choice.sources));
        const Library library = build_library(toolchain, submission, plan);
        const Callables callables = assignment.find_functions(submission, toolchain, plan, library);
        const Evidence compiled = callables.functions.empty()
                                      ? no_answer_in(assignment, submission)
                                      : with_library(chosen, submission, library, callables.notes);
        return {with_damage(compiled, submission), callables};
    } catch (const CompileError& error) {
        return {with_compile_error(chosen, error)};
    } catch (const Rejection& rejection) {
        return {with_rejection(chosen, rejection.reason)};
    }
}

Built build_files(const Assignment& assignment, Toolchain& toolchain,
                  const std::function<std::vector<StoredFile>()>& list_files,
                  const std::string& name_encoding) {
    try {
        const Submission submission(list_files(), name_encoding, assignment.supplied_headers);
        const Choice choice = choose_sources(
            submission, {assignment.number, assignment.functions, assignment.foreign_names});
        return choice.sources.empty()
                   ? Built{with_damage(no_answer_in(assignment, submission), submission)}
                   : build_chosen(assignment, toolchain, submission, choice);
    } catch (const Rejection& rejection) {
        return {with_rejection({}, rejection.reason)};
    } catch (const std::exception& error) {
        return {grader_fault(error)};
    }
}

}  // namespace

Built build_submission(const Assignment& assignment, Toolchain& toolchain,
                       const std::function<std::vector<StoredFile>()>& list_files,
                       const std::string& name_encoding) {
    Built built = build_files(assignment, toolchain, list_files, name_encoding);
    built.evidence.confinement = active_layers();
    return built;
}

Evidence examine_submission(const Assignment& assignment, Toolchain& toolchain, const Built& built,
                            std::uint32_t seed) {
    const Evidence& before = built.evidence;
    if (before.status != Status::graded) {
        return before;
    }
    try {
        Evidence evidence = assignment.examine(
            Runner(built.callables, assignment.functions, toolchain.fast()), seed);
        require_consistent(assignment, evidence);
        evidence.files = before.files;
        evidence.answer_digest = before.answer_digest;
        evidence.confinement = before.confinement;
        evidence.notes.insert(evidence.notes.begin(), before.notes.begin(), before.notes.end());
        return evidence;
    } catch (const std::exception& error) {
        return grader_fault(error);
    }
}

}  // namespace rasterlab
