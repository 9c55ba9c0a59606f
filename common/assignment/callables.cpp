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
        } else if (plan.wanted[i].is_official) {
            callables.functions[name] = {{}, location_in(library.sources, name)};
            callables.notes.push_back(
                {"uncallable", say("note.not_as_declared", {name}), Doubt::always});
        }
    }
    return callables;
}

Runner::Runner(const Callables& callables, const Kit& kit)
    : functions_(callables.functions), kit_(&kit) {
    for (const auto& [name, bytes] : callables.libraries) {
        write_for_jobs(folder_->path() / name, bytes);
    }
}

Callable Runner::function(const std::string& name) const {
    const auto found = functions_.find(name);
    return found != functions_.end() ? found->second : Callable();
}

RunEnd Runner::call(const Callable& function, const std::vector<Call>& calls) const {
    return run_calls(*kit_, *folder_, function.mode, calls);
}

}  // namespace rasterlab
