#include "common/grader/causes/causes.hpp"

#include <algorithm>
#include <iostream>
#include <set>

#include "common/grader/causes/exchange.hpp"
#include "common/grader/causes/quoting.hpp"
#include "common/grader/sandbox/time_limit.hpp"
#include "common/support/strings.hpp"
#include "common/support/unicode.hpp"

namespace rasterlab {
namespace {

bool has_finding(const Evidence& evidence, const std::string& id) {
    return has(evidence.findings, id, &Finding::id);
}

bool is_wrong(const Evidence& evidence, const std::string& function) {
    return has(evidence.findings, function, &Finding::function);
}

std::vector<PatchedFile> patched_files(const Built& built,
                                       const std::vector<repair::Replacement>& fix) {
    std::vector<PatchedFile> files;
    for (const StoredFile& file : built.submission->files()) {
        for (int index = 0; index < static_cast<int>(built.sources.size()); ++index) {
            if (built.sources[index]->name == file.name &&
                std::ranges::any_of(fix, [&](const auto& one) { return one.span.file == index; })) {
                const std::string bytes = read_file(file.copy);
                files.push_back(
                    {file.name, bytes, patched_bytes(bytes, index, fix), exact_name_of(file)});
            }
        }
    }
    return files;
}

Cause verified_cause(const Built& built, const repair::ProposedCause& proposed) {
    std::vector<repair::Span> marks = proposed.marks;
    const int file = marks.at(0).file;
    std::erase_if(marks, [&](const repair::Span& mark) { return mark.file != file; });
    const Source& source = *built.sources.at(file);
    return {proposed.id, proposed.function,          proposed.message,
            true,        proposed.explains,          proposed.together_with,
            source.name, quote_lines(source, marks), changed_lines(built.sources, proposed.fix)};
}

bool breaks_a_check(const Evidence& before, const Evidence& after) {
    return !std::equal(before.checks.begin(), before.checks.end(), after.checks.begin(),
                       after.checks.end(), [](const Check& then, const Check& now) {
                           return now.lost_to.empty() || !then.lost_to.empty();
                       });
}

/// The one to blame if the repaired code is not what the proposal promised. Null if it is.
const repair::ProposedCause* failed_cause(const repair::Proposal& proposal,
                                          const std::vector<repair::Measured>& functions,
                                          const Evidence& before, const Evidence& after) {
    const bool is_piecemeal =
        std::ranges::any_of(functions, [](const auto& one) { return !one.findings.empty(); });
    const bool is_sound =
        after.status == Status::graded &&
        (is_piecemeal ? !breaks_a_check(before, after)
                      : std::ranges::all_of(after.findings, [&](const Finding& one) {
                            return is_wrong(before, one.function);
                        }));
    const repair::ProposedCause* failed = is_sound ? nullptr : &proposal.causes.back();
    for (const repair::ProposedCause& cause : proposal.causes) {
        const bool leaves_one = std::ranges::any_of(
            cause.explains, [&](const std::string& id) { return has_finding(after, id); });
        failed = leaves_one || (!is_piecemeal && is_wrong(after, cause.function)) ? &cause : failed;
    }
    return failed;
}

/// The search may have one other idea for a finding that is sought by itself.
void give_up_on(const repair::ProposedCause& failed, std::vector<repair::Measured>& functions) {
    for (repair::Measured& function : functions) {
        bool may_try_again = function.function != failed.function;
        for (const std::string& id : failed.explains) {
            if (function.findings.contains(id) && ++function.findings[id] <= 2) {
                may_try_again = true;
            }
        }
        function.is_sought = function.is_sought && may_try_again;
    }
}

Evidence examine_trial(const Assignment& assignment, Toolchain& toolchain, const Built& trial,
                       std::uint32_t seed) {
    Evidence evidence = examine_submission(assignment, toolchain, trial, seed);
    if (evidence.status == Status::grader_error) {
        throw GraderError(evidence.log);
    }
    return evidence;
}

Diagnosed find_repairs(const Assignment& assignment, Toolchain& toolchain, const Built& built,
                       const Evidence& evidence, std::uint32_t seed) {
    std::vector<repair::Measured> functions = evidence.measured;
    for (repair::Measured& function : functions) {
        function.where = built.callables.functions.at(function.function).where;
    }
    const fs::path program = helper_program(assignment.folder.filename().string() + "_causes");
    // A repair that fails when it is built is dropped, and the rest are tried without it.
    while (std::ranges::any_of(functions, [](const auto& one) { return one.is_sought; })) {
        const repair::Proposal proposal =
            request_proposal(program, built.sources, functions, built.callables.conventions);
        if (proposal.causes.empty()) {
            break;
        }
        Diagnosed diagnosed{{}, patched_files(built, proposal.fix)};
        FileSet texts;
        for (const PatchedFile& file : diagnosed.patch) {
            texts[file.name] = file.after;
        }
        const Evidence after = examine_trial(assignment, toolchain,
                                             rebuild(assignment, toolchain, built, texts), seed);
        const repair::ProposedCause* failed = failed_cause(proposal, functions, evidence, after);
        if (failed == nullptr) {
            for (const repair::ProposedCause& cause : proposal.causes) {
                diagnosed.causes.push_back(verified_cause(built, cause));
                diagnosed.causes.back().leaves_others = is_wrong(after, cause.function);
            }
            return diagnosed;
        }
        give_up_on(*failed, functions);
    }
    return {};
}

/// Builds the code again with its line numbers, and has each crash report its stack.
std::vector<Cause> locate_crashes(const Assignment& assignment, Toolchain& toolchain,
                                  const Built& built, const std::set<std::string>& ids,
                                  std::uint32_t seed) {
    std::vector<Cause> causes;
    const Built traced = rebuild(assignment, toolchain, built, {}, true);
    for (const Finding& finding : examine_trial(assignment, toolchain, traced, seed).findings) {
        for (const Source* source : built.sources) {
            if (!ids.contains(finding.id) || !finding.where.starts_with(source->name + ":")) {
                continue;
            }
            const int line = std::stoi(finding.where.substr(source->name.size() + 1));
            const std::optional<repair::Span> statement = start_of_statement(*source, line);
            if (!statement) {
                continue;
            }
            causes.push_back({"stops_here",
                              finding.function,
                              say("cause.stops_here"),
                              false,
                              {finding.id},
                              {},
                              source->name,
                              quote_lines(*source, {*statement})});
        }
    }
    return causes;
}

bool is_crash(const Finding& finding) {
    return finding.id.ends_with(".crashed");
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
        std::set<std::string> crashes;
        for (const Finding& finding : evidence.findings) {
            if (is_crash(finding) &&
                std::ranges::none_of(diagnosed.causes, [&](const Cause& cause) {
                    return has(cause.explains, finding.id);
                })) {
                crashes.insert(finding.id);
            }
        }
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
    std::erase_if(causes, [&](const Cause& cause) { return !is_wrong(evidence, cause.function); });
    for (Cause& cause : causes) {
        std::erase_if(cause.explains,
                      [&](const std::string& id) { return !has_finding(evidence, id); });
    }
    evidence.causes = std::move(causes);
    return evidence;
}

}  // namespace rasterlab
