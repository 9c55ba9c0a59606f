#include "assignment1/grader/prepare.hpp"

#include <algorithm>
#include <iterator>
#include <memory>

#include "assignment1/grader/code_notes.hpp"
#include "assignment1/grader/negative_planes.hpp"
#include "assignment1/grader/signatures.hpp"
#include "assignment1/grading/judge.hpp"
#include "assignment1/grading/messages.hpp"
#include "common/grader/build.hpp"
#include "common/grader/run.hpp"
#include "common/intake/assignment_number.hpp"
#include "common/intake/choose.hpp"
#include "common/io/digest.hpp"
#include "common/text/strings.hpp"

namespace rasterlab::assignment1 {
namespace {

using Sources = std::vector<const Source*>;

constexpr const char* kPassesNegativePlanes = "passes_negative_planes";

std::string fact(const Built& built, Function function, const std::string& what) {
    const auto found = built.facts.find(short_name(function) + "." + what);
    return found != built.facts.end() ? found->second : "";
}

/// `compiled`, and the files near it that call the projection without defining their own.
Sources whole_program(Submission& submission, const Sources& compiled) {
    const std::string projection = function_name(Function::projection);
    const std::string& home = compiled.front()->name;
    Sources program = compiled;
    for (const Source* source : submission.sources_with({projection})) {
        if (definitions_of(*source, projection).empty() &&
            assignment_of_path(source->name) == assignment_of_path(home) &&
            is_nearby(source->name, home)) {
            program.push_back(source);
        }
    }
    return submission.closure(program);
}

void adopt(const Candidate& candidate, size_t index, Built& built) {
    const Source& source = *candidate.probe.source;
    const Statement& function = *candidate.probe.function;
    const std::string prefix = short_name(candidate.function);
    built.facts[prefix + ".entry"] = entry_name(index);
    built.facts[prefix + ".where"] = location_of(source, function);
    std::vector<Note>& notes = built.evidence.notes;
    notes.insert(notes.end(), candidate.notes.begin(), candidate.notes.end());
    if (function.is_function()) {
        const std::vector<Note> more = notes_on_code(source, function);
        notes.insert(notes.end(), more.begin(), more.end());
    }
}

void describe_choice(const Choice& choice, const std::vector<std::string>& names,
                     Evidence& evidence) {
    std::string written;
    for (const Source* source : choice.sources) {
        evidence.files.push_back(source->name);
        written += is_starter(*source, names) ? "" : source->digest;
    }
    if (choice.sources.empty()) {
        evidence.status = Status::no_submission;
        evidence.detail = tell("no_functions");
    } else if (choice.is_ambiguous) {
        evidence.status = Status::ambiguous;
        evidence.detail = say("ambiguous");
    } else if (!written.empty()) {
        evidence.answer_digest = sha256_hex(written);
    }
    if (evidence.status == Status::graded &&
        assignment_of_path(evidence.files[0]).value_or(1) != 1) {
        evidence.notes.push_back({"other_assignment",
                                  tell("note.other_assignment", {evidence.files[0]}),
                                  Doubt::always});
    }
}

Answer call_entry(const Kit& kit, const Scratch& folder, const std::string& entry,
                  const std::vector<Arguments>& calls, std::string* printed) {
    const RunEnd run = run_entry(kit, folder, entry, calls);
    Answer answer;
    for (size_t i = 0; i < run.results.size(); ++i) {
        answer.samples.push_back({calls[i], Eigen::Matrix4f(run.results[i].data()).transpose()});
    }
    if (!run.failure.empty()) {
        answer.outcome = run.timed_out ? Outcome::timed_out : Outcome::crashed;
        answer.fatal_call = calls[run.results.size()];
        answer.detail = run.failure;
    }
    if (printed != nullptr) {
        *printed += run.printed;
    }
    return answer;
}

/// Fewer is better. A function that gives no usable matrix is worse than any that does.
size_t count_faults(const Answer& answer) {
    const bool is_usable =
        answer.outcome == Outcome::returned &&
        holds_for_all(answer.samples, [](const Sample& s) { return s.matrix.allFinite(); });
    return is_usable ? judge(Function::projection, answer).size() : SIZE_MAX;
}

}  // namespace

void prepare(Submission& submission, Toolchain& toolchain, Built& built) {
    std::vector<std::string> names;
    std::transform(kFunctions.begin(), kFunctions.end(), std::back_inserter(names), function_name);
    const Choice choice = choose_sources(submission, names, 1);
    describe_choice(choice, names, built.evidence);
    if (built.evidence.status != Status::graded) {
        return;
    }

    BuildPlan plan{units_for(submission, choice.sources), {}, {}};
    const Sources sources = submission.closure(plan.units);
    const std::vector<Candidate> candidates = find_candidates(sources);
    for (const Candidate& candidate : candidates) {
        plan.probes.push_back(candidate.probe);
    }
    plan.left_out = outgrown_declarations(sources);
    const Library library = build_library(toolchain, submission, plan);

    built.library = library.bytes;
    built.evidence.files.clear();
    for (const Source* source : library.sources) {
        if (!submission.is_supplied(*source)) {
            built.evidence.files.push_back(source->name);
        }
        for (const Function function : kFunctions) {
            std::vector<const Statement*> found = definitions_of(*source, function_name(function));
            found.push_back(stand_in_for(*source, function_name(function)));
            if (found[0] != nullptr) {
                built.facts[short_name(function) + ".where"] = location_of(*source, *found[0]);
            }
        }
    }
    for (size_t i = 0; i < candidates.size(); ++i) {
        if (library.callable[i] && fact(built, candidates[i].function, "entry").empty()) {
            adopt(candidates[i], i, built);
        }
    }
    for (const Function function : kFunctions) {
        if (fact(built, function, "entry").empty() && !fact(built, function, "where").empty()) {
            built.evidence.notes.push_back(
                {"uncallable", tell("note.uncallable", {function_name(function)}), Doubt::always});
        }
    }
    if (passes_negative_planes(whole_program(submission, library.sources))) {
        built.facts[kPassesNegativePlanes] = "yes";
    }
}

ConfinedFunctions open_functions(const Built& built, Toolchain& toolchain, std::string* printed) {
    const auto folder = std::make_shared<Scratch>();
    write_for_jobs(folder->path() / kLibraryName, built.library);
    const auto caller = [&, folder](bool negates_planes, std::string* sink) -> Caller {
        return [built, &toolchain, folder, negates_planes, sink](Function function,
                                                                 std::vector<Arguments> calls) {
            const std::string entry = fact(built, function, "entry");
            if (entry.empty()) {
                const bool is_defined = !fact(built, function, "where").empty();
                return Answer{
                    {},
                    Outcome::missing,
                    {},
                    is_defined ? tell("missing.signature", {function_name(function)}) : Text()};
            }
            for (Arguments& call : calls) {
                if (negates_planes && function == Function::projection) {
                    call = {call[0], call[1], -call[2], -call[3]};
                }
            }
            return call_entry(toolchain.fast(), *folder, entry, calls, sink);
        };
    };
    const auto faults = [&](bool negates_planes) {
        return count_faults(caller(negates_planes, nullptr)(Function::projection,
                                                            fixed_calls(Function::projection)));
    };
    const bool negates_planes =
        built.facts.contains(kPassesNegativePlanes) && faults(true) < faults(false);
    return {caller(negates_planes, printed), negates_planes};
}

std::string location_of(const Built& built, Function function) {
    return fact(built, function, "where");
}

}  // namespace rasterlab::assignment1
