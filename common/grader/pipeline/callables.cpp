#include "common/grader/pipeline/callables.hpp"

#include <algorithm>

#include "common/grader/intake/file_kinds.hpp"

namespace rasterlab {
namespace {

size_t hash_of_results(const RunEnd& end) {
    size_t hash = end.results.size();
    for (const std::vector<float>& result : end.results) {
        const std::string_view bytes(reinterpret_cast<const char*>(result.data()),
                                     result.size() * sizeof(float));
        hash = 31 * hash + std::hash<std::string_view>()(bytes);
    }
    return hash;
}

}  // namespace

Callables find_by_name(const Submission& /*submission*/, Toolchain& /*toolchain*/,
                       const BuildPlan& plan, const Library& library) {
    Callables callables{{{kAnswerLibrary, library.bytes}}};
    // The handout's header declares a function even for those who have deleted it.
    Sources own = library.sources;
    std::erase_if(own,
                  [&](const Source* one) { return base_name(one->name) == plan.interface_header; });
    for (size_t i = 0; i < plan.wanted.size(); ++i) {
        const std::string& name = plan.wanted[i].name;
        const auto entry = std::ranges::find_if(
            library.entries, [&](const Entry& one) { return one.probe.wanted == i; });
        if (entry != library.entries.end()) {
            callables.functions[name] = {{kAnswerLibrary, "call", entry->symbol},
                                         location_in(library.sources, name, entry->probe.scope)};
        } else if (const std::string where = location_in(own, name);
                   !where.empty() || !plan.wanted[i].is_bonus) {
            callables.functions[name] = {{}, where};
            const Text error = library.calling_error.empty()
                                   ? Text()
                                   : say("note.calling_error", {library.calling_error});
            callables.notes.push_back(
                {"uncallable", say("note.not_as_declared", {name}) + error, Doubt::always, name});
        } else {
            callables.functions[name] = {};
        }
    }
    return callables;
}

Runner::Runner(const Callables& callables, const Strings& names, const Kit& kit)
    : functions_(callables.functions),
      traced_files_(callables.traced_files),
      conventions_(callables.conventions),
      is_trial_(callables.is_trial),
      kit_(&kit) {
    for (const std::string& name : names) {
        functions_.try_emplace(name);
    }
    for (const auto& [name, bytes] : callables.libraries) {
        write_for_jobs(folder_->path() / name, bytes);
    }
}

Callable Runner::function(const std::string& name) const {
    if (!functions_.contains(name)) {
        throw GraderError("the assignment asks for " + name + ", which is not among its functions");
    }
    return functions_.at(name);
}

RunEnd Runner::call(const Callable& function, const std::vector<Call>& calls) const {
    if (function.mode.empty()) {
        throw GraderError(
            "the assignment calls a function that was not found; it must test `mode` first");
    }
    if (!traced_files_.empty() && function.mode[0] == kAnswerLibrary) {
        return trace_calls(*kit_, *folder_, function.mode, calls, traced_files_);
    }
    if (switches_) {
        return switch_calls(*kit_, *folder_, function.mode, calls, *switches_, log_->reached);
    }
    RunEnd end = run_calls(*kit_, *folder_, function.mode, calls);
    if (std::ranges::any_of(calls, &Call::is_scored)) {
        add_once(log_->hindrances, end.hindrance);
    }
    if (std::ranges::all_of(calls, &Call::is_scored)) {
        log_->scored_runs.push_back({function.mode, calls, hash_of_results(end)});
    }
    return end;
}

Runner Runner::with(const Switches& on) const {
    Runner copy = *this;
    copy.switches_ = on;
    return copy;
}

bool Runner::runs_disagree(const std::vector<Finding>& findings) const {
    // Code with only two or three outcomes would often pass fewer.
    constexpr size_t kFewestRepeats = 4;
    std::vector<Run> runs = log_->scored_runs;
    std::erase_if(runs, [&](const Run& run) {
        return std::ranges::none_of(findings, [&](const Finding& finding) {
            return functions_.contains(finding.function) &&
                   functions_.at(finding.function).mode == run.mode;
        });
    });
    // What is not written at all is no matter of luck, so a few runs will do.
    const bool is_all_unwritten = std::ranges::all_of(
        findings, [](const Finding& one) { return one.id.ends_with(".missing"); });
    const size_t repeats = std::max(is_all_unwritten ? 0 : runs.size(), kFewestRepeats);
    for (size_t i = 0; !runs.empty() && i < repeats; ++i) {
        const Run& run = runs[i * runs.size() / repeats];
        const RunEnd end = run_calls(*kit_, *folder_, run.mode, run.calls);
        if (end.hindrance) {
            add_once(log_->hindrances, end.hindrance);
            return false;
        }
        if (hash_of_results(end) != run.hash_of_results) {
            return true;
        }
    }
    return false;
}

Caller confined_caller(const Runner& runner) {
    return [runner](const std::string& name, const std::vector<Call>& calls) {
        const Callable function = runner.function(name);
        return function.mode.empty() ? std::nullopt : std::optional(runner.call(function, calls));
    };
}

}  // namespace rasterlab
