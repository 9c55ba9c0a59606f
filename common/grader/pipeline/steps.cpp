#include "common/grader/pipeline/steps.hpp"

#include <algorithm>

#include "common/grader/pipeline/verdicts.hpp"
#include "common/grader/sandbox/time_limit.hpp"

namespace rasterlab {
namespace {

Text out_of_time() {
    return say("limit.total_time", {kGradingSeconds});
}

/// The confinement is never the student's mistake, and nor is luck.
void add_doubts_about_runs(const Runner& runner, Evidence& evidence) {
    if (runner.hindrances().empty() && runner.runs_disagree(evidence.findings)) {
        evidence.notes.push_back({"unsteady", say("note.unsteady"), Doubt::if_any_point_lost});
    }
    for (const Note& hindrance : runner.hindrances()) {
        add_once(evidence.notes, hindrance);
    }
    // What was measured may then be our doing, so there is no mistake to guess at.
    if (was_refused(evidence) || has(evidence.notes, "limit_met", &Note::id)) {
        for (Finding& finding : evidence.findings) {
            finding.hint = {};
        }
    }
}

Built build_chosen(const Assignment& assignment, Toolchain& toolchain,
                   const std::shared_ptr<const Submission>& files, const Choice& choice,
                   const Conventions& conventions, bool traces_crashes = false,
                   const std::optional<Attempt>& only = {}) {
    const Submission& submission = *files;
    const Evidence chosen = evidence_of_choice(assignment, choice);
    if (chosen.status != Status::graded) {
        return {with_damage(chosen, submission)};
    }
    try {
        BuildPlan plan = assignment.plan(submission, units_for(submission, choice.sources));
        plan.keeps_lines = traces_crashes;
        plan.conventions = conventions;
        const Library library = build_library(toolchain, submission, plan, only);
        Callables callables = assignment.find_functions(submission, toolchain, plan, library);
        callables.conventions = conventions;
        Sources sources;
        for (const Source* source : library.sources) {
            if (traces_crashes) {
                const bool is_ours = submission.is_supplied(*source) ||
                                     base_name(source->name) == plan.interface_header;
                callables.traced_files.push_back(is_ours ? "" : source->name);
            }
            if (!submission.is_supplied(*source)) {
                sources.push_back(source);
            }
        }
        const Evidence compiled = callables.functions.empty()
                                      ? no_answer_in(assignment, submission)
                                      : with_library(chosen, submission, library, callables);
        return {
            with_damage(compiled, submission), callables, files, choice, sources, library.made_by};
    } catch (const CompileError& error) {
        return {with_compile_error(chosen, error)};
    } catch (const Rejection& rejection) {
        return {with_rejection(chosen, rejection.reason)};
    } catch (const OutOfTime&) {
        return {with_rejection(chosen, out_of_time())};
    }
}

Built build_files(const Assignment& assignment, Toolchain& toolchain,
                  const std::function<std::vector<StoredFile>()>& list_files,
                  const BuildOptions& options) {
    try {
        const auto files = std::make_shared<const Submission>(list_files(), options.name_encoding,
                                                              assignment.supplied_headers);
        const Submission& submission = *files;
        const Choice choice = choose_answer(assignment, submission, options.chosen);
        Built built = choice.sources.empty()
                          ? Built{with_damage(no_answer_in(assignment, submission), submission)}
                          : build_chosen(assignment, toolchain, files, choice, options.conventions);
        built.evidence.contents = contents_of(assignment, submission, choice, built.sources);
        return built;
    } catch (const Rejection& rejection) {
        return {with_rejection({}, rejection.reason)};
    } catch (const OutOfTime&) {
        return {with_rejection({}, out_of_time())};
    } catch (const std::exception& error) {
        return {grader_fault(error)};
    }
}

}  // namespace

Choice choose_answer(const Assignment& assignment, const Submission& submission,
                     const std::string& chosen) {
    const auto choose_by = [&](const Strings& functions) {
        return choose_sources(submission, {assignment.number, functions, assignment.foreign_names},
                              chosen);
    };
    Choice choice = choose_by(assignment.functions);
    if (!assignment.other_functions.empty() &&
        (choice.sources.empty() || choice.is_another_assignment)) {
        Choice other = choose_by(assignment.other_functions);
        if (choice.sources.empty() || (!other.sources.empty() && !other.is_another_assignment)) {
            return other;
        }
    }
    return choice;
}

Built build_submission(const Assignment& assignment, Toolchain& toolchain,
                       const std::function<std::vector<StoredFile>()>& list_files,
                       const BuildOptions& options) {
    Built built = build_files(assignment, toolchain, list_files, options);
    built.evidence.confinement = active_layers();
    return built;
}

Built rebuild(const Assignment& assignment, Toolchain& toolchain, const Built& built,
              const FileSet& changed, bool traces_crashes) {
    const Scratch folder;
    std::vector<StoredFile> files = built.submission->files();
    std::erase_if(files,
                  [](const StoredFile& file) { return kind_of(file.name) == FileKind::archive; });
    for (size_t i = 0; i < files.size(); ++i) {
        if (const auto text = changed.find(files[i].name); text != changed.end()) {
            files[i].copy = folder.path() / std::to_string(i);
            files[i].size = text->second.size();
            write_file(files[i].copy, text->second);
        }
    }
    const auto submission = std::make_shared<const Submission>(files, kDefaultNameEncoding,
                                                               assignment.supplied_headers);
    // Not chosen afresh, since a changed file may no longer be the same as its copies.
    Choice choice = built.choice;
    for (const Source*& source : choice.sources) {
        source = &submission->source(*std::ranges::find(files, source->name, &StoredFile::name));
    }
    Built trial = build_chosen(assignment, toolchain, submission, choice,
                               built.callables.conventions, traces_crashes, built.made_by);
    trial.callables.is_trial = true;
    return trial;
}

Evidence examine_submission(const Assignment& assignment, Toolchain& toolchain, const Built& built,
                            std::uint32_t seed) {
    const Evidence& before = built.evidence;
    if (before.status != Status::graded) {
        return before;
    }
    try {
        const Runner runner(built.callables, assignment.functions, toolchain.fast());
        Evidence evidence = assignment.examine(runner, seed);
        require_consistent(assignment, evidence);
        evidence.files = before.files;
        evidence.answer_digest = before.answer_digest;
        evidence.contents = before.contents;
        evidence.functions = before.functions;
        place_findings(evidence);
        evidence.confinement = before.confinement;
        evidence.notes.insert(evidence.notes.begin(), before.notes.begin(), before.notes.end());
        if (!runner.is_trial()) {
            add_doubts_about_runs(runner, evidence);
        }
        return evidence;
    } catch (const OutOfTime&) {
        return with_rejection(before, out_of_time());
    } catch (const std::exception& error) {
        return grader_fault(error);
    }
}

}  // namespace rasterlab
