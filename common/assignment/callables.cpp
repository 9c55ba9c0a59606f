#include "common/assignment/callables.hpp"

#include <algorithm>

namespace rasterlab {

Callables find_by_name(const Submission& /*submission*/, Toolchain& /*toolchain*/,
                       const BuildPlan& plan, const Library& library) {
    Callables callables{{{kAnswerLibrary, library.bytes}}};
    for (size_t i = 0; i < plan.wanted.size(); ++i) {
        const std::string& name = plan.wanted[i].name;
        const auto entry = std::find_if(library.entries.begin(), library.entries.end(),
                                        [&](const Entry& one) { return one.probe.wanted == i; });
        if (entry != library.entries.end()) {
            callables.functions[name] = {{kAnswerLibrary, "call", entry->symbol},
                                         location_in(library.sources, name, entry->probe.scope)};
        } else if (const std::string where = location_in(library.sources, name);
                   !where.empty() || !plan.wanted[i].is_bonus) {
            callables.functions[name] = {{}, where};
            const Text error = library.calling_error.empty()
                                   ? Text()
                                   : say("note.calling_error", {library.calling_error});
            callables.notes.push_back(
                {"uncallable", say("note.not_as_declared", {name}) + error, Doubt::always, name});
        }
    }
    return callables;
}

Runner::Runner(const Callables& callables, const std::vector<std::string>& names, const Kit& kit)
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
    return run_calls(*kit_, *folder_, function.mode, calls);
}

}  // namespace rasterlab
