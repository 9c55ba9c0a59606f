#include "common/grader/causes/causes.hpp"

#include <algorithm>
#include <iostream>

#include "common/grader/causes/exchange.hpp"
#include "common/grader/causes/proving.hpp"
#include "common/grader/repair/quoting.hpp"
#include "common/grader/repair/slip_messages.hpp"
#include "common/grader/sandbox/time_limit.hpp"
#include "common/grader/source/functions.hpp"
#include "common/grader/source/mentions.hpp"
#include "common/support/strings.hpp"
#include "common/support/unicode.hpp"

namespace rasterlab {
namespace {

Diagnosed find_repairs(const Assignment& assignment, Toolchain& toolchain, const Built& built,
                       const Evidence& evidence, std::uint32_t seed) {
    std::vector<repair::Measured> functions = evidence.measured;
    for (repair::Measured& function : functions) {
        function.where = built.callables.functions.at(function.function).where;
    }
    const fs::path program = helper_program(assignment.folder.filename().string() + "_causes");
    Diagnosed diagnosed;
    // A repair that fails when it is built is dropped, and the rest are tried without it.
    while (std::ranges::any_of(functions, [](const auto& one) { return one.is_sought; })) {
        const repair::Proposal proposal =
            request_proposal(program, built.sources, functions, built.callables.conventions);
        if (proposal.causes.empty() && proposal.guesses.empty()) {
            break;
        }
        const Proof proof = prove(assignment, toolchain, built, proposal, evidence, seed);
        append(diagnosed.causes, proof.diagnosed.causes);
        diagnosed.patch = proof.diagnosed.patch;
        for (repair::Measured& function : functions) {
            function.is_sought = function.is_sought && !proof.failed_function.empty() &&
                                 function.function != proof.failed_function;
        }
    }
    return diagnosed;
}

/// A function that runs off its end is trapped there, and the compiler blames some earlier line.
Cause cause_of_crash(const Finding& finding, const Source& source, repair::Span statement) {
    repair::ProposedCause proposed{
        "stops_here", finding.function, say("cause.stops_here"), {statement}, {finding.id}};
    // In an empty function the statement is its heading, which starts before its name.
    const Definition* function = first_where(source.definitions, [&](const Definition& one) {
        return statement.begin < token_at(source, one.end - 1).end;
    });
    if (lacks_return(finding) && function != nullptr && may_run_off_end(source, *function)) {
        const Spelled brace = token_at(source, function->end - 1);
        const repair::SlipKind kind = "missing_return";
        proposed = {
            kind.id(), finding.function, kind.text(), {{0, brace.begin, brace.end}}, {finding.id}};
    }
    return quoted_cause({&source}, proposed);
}

/// Builds the code again with its line numbers, and has each crash report its stack.
std::vector<Cause> locate_crashes(const Assignment& assignment, Toolchain& toolchain,
                                  const Built& built, const std::vector<Finding>& crashes,
                                  std::uint32_t seed) {
    const Evidence traced = examine_submission(
        assignment, toolchain, rebuild(assignment, toolchain, built, {}, true), seed);
    if (traced.status == Status::grader_error) {
        throw GraderError(traced.log);
    }
    std::vector<Cause> causes;
    for (const Finding& crash : crashes) {
        const auto again = std::ranges::find(traced.findings, crash.id, &Finding::id);
        for (const Source* source : built.sources) {
            if (again == traced.findings.end() || !again->where.starts_with(source->name + ":")) {
                continue;
            }
            const int line = std::stoi(again->where.substr(source->name.size() + 1));
            if (const std::optional<repair::Span> statement = start_of_statement(*source, line)) {
                causes.push_back(cause_of_crash(crash, *source, *statement));
            }
        }
    }
    return causes;
}

}  // namespace

bool may_have_causes(const Evidence& evidence) {
    if (was_refused(evidence)) {
        return false;
    }
    return std::ranges::any_of(evidence.findings, is_crash) ||
           std::ranges::any_of(evidence.measured, [](const auto& one) { return one.is_sought; });
}

Diagnosed find_causes(const Assignment& assignment, Toolchain& toolchain, const Built& built,
                      const Evidence& evidence, std::uint32_t seed) {
    Diagnosed diagnosed;
    try {
        diagnosed = find_repairs(assignment, toolchain, built, evidence, seed);
        std::vector<Finding> crashes = evidence.findings;
        std::erase_if(crashes, [&](const Finding& finding) {
            return !is_crash(finding) || is_explained(finding.id, diagnosed.causes);
        });
        if (!crashes.empty()) {
            const std::vector<Cause> located =
                locate_crashes(assignment, toolchain, built, crashes, seed);
            append(diagnosed.causes, located);
        }
    } catch (const OutOfTime&) {
        // It is a limit like the search's own, and another try would meet it too.
        return diagnosed;
    } catch (const std::exception& error) {
        diagnosed.was_interrupted = true;
        std::cerr << "warning: the search for causes failed: " + printable(error.what()) + "\n";
    }
    return diagnosed;
}

Evidence with_causes(Evidence evidence, std::vector<Cause> causes) {
    const auto is_found = [&](const std::string& id) {
        return has(evidence.findings, id, &Finding::id);
    };
    // One that explains nothing is hidden by another, and stays as long as any finding does.
    std::erase_if(causes, [&](const Cause& cause) {
        return cause.explains.empty() ? evidence.findings.empty()
                                      : std::ranges::none_of(cause.explains, is_found);
    });
    for (Cause& cause : causes) {
        std::erase_if(cause.explains, std::not_fn(is_found));
    }
    evidence.causes = std::move(causes);
    return evidence;
}

}  // namespace rasterlab
