#include "assignment1/autograde/program.hpp"

#include <algorithm>

#include "common/grader/compile/build.hpp"
#include "common/grader/driver/program.hpp"
#include "common/support/strings.hpp"

namespace rasterlab::assignment1 {
namespace {

constexpr size_t kMaxWatched = 16;

/// Returns the role of each definition that it adds.
std::vector<Function> watch_functions(const Sources& sources, BuildPlan& plan) {
    std::vector<Function> roles;
    for (const Function function : kFunctions) {
        const char* watcher = std::array{"ModelWatcher", "RotationWatcher", "ProjectionWatcher"}.at(
            static_cast<size_t>(function));
        for (const Source* source : sources) {
            for (const Definition* definition : definitions_of(*source, function_name(function))) {
                const Strings names = parameter_names(*source, *definition);
                if (!names.empty() && !has(names, "") && roles.size() < kMaxWatched) {
                    plan.watched.push_back({source, definition, watcher});
                    roles.push_back(function);
                }
            }
        }
    }
    return roles;
}

/// The assignment's numbers may stand anywhere among the function's own, so each place is tried.
void add_candidates(const Sighting& sighting, const Watched& watched, Function function,
                    const Strings& arguments, ProgramRun& run) {
    const size_t needed = function == Function::projection ? 4 : 1;
    for (size_t place = 0; place + needed <= sighting.numbers.size(); ++place) {
        run.candidates[function].push_back(
            {Strings{kProgramLibrary, "within", std::to_string(sighting.function),
                     std::to_string(place)} +
                 arguments,
             watched.definition->name,
             location_of(*watched.source, watched.definition->name_token())});
    }
}

bool has_negative_planes(const std::vector<float>& numbers) {
    const auto pair = std::adjacent_find(numbers.begin(), numbers.end(),
                                         [](float a, float b) { return a < 0 && b < 0; });
    return pair != numbers.end();
}

}  // namespace

Sources program_of(const Submission& submission, const Library& library) {
    const std::string name = function_name(Function::projection);
    Sources program = neighbours_with(submission, library.sources, name, name);
    append(program, library.sources);
    return program;
}

ProgramRun run_program(const Submission& submission, Toolchain& toolchain, BuildPlan plan,
                       const Library& answer, const Scratch& folder) {
    ProgramRun run;
    plan.units = units_with_main(
        submission, {answer.sources.begin(), answer.sources.begin() + answer.unit_count},
        function_name(Function::projection));
    run.exists = !plan.units.empty();
    if (!run.exists) {
        return run;
    }
    const std::vector<Function> roles = watch_functions(answer.sources, plan);
    plan.has_main = true;
    Library program;
    try {
        program = build_library(toolchain, submission, plan);
    } catch (const CompileError& error) {
        run.error = split(error.what(), '\n')[0];
        return run;
    }
    if (std::ranges::none_of(program.symbols, [](const Symbol& symbol) {
            return symbol.name == "main" && symbol.scope.empty();
        })) {
        return run;
    }
    run.library = program.bytes;
    write_for_jobs(folder.path() / kProgramLibrary, program.bytes);
    for (const Strings& arguments : {Strings(), Strings{"-r", "20", "output.png"}}) {
        const MainRun seen = watch_main(toolchain.fast(), folder, kProgramLibrary, arguments);
        run.asked_for_input = run.asked_for_input || seen.asked_for_input;
        run.hindrance = seen.hindrance ? seen.hindrance : run.hindrance;
        std::set<size_t> sighted_now;
        for (const Sighting& sighting : seen.sightings) {
            if (sighting.function >= roles.size()) {
                continue;
            }
            const Function function = roles[sighting.function];
            // Each run may pass other values, so each gives candidates of its own.
            if (sighted_now.insert(sighting.function).second) {
                add_candidates(sighting, plan.watched[sighting.function], function, arguments, run);
            }
            run.passes_negative_planes =
                run.passes_negative_planes ||
                (function == Function::projection && has_negative_planes(sighting.numbers));
        }
    }
    for (const Function function : kFunctions) {
        run.afterwards[function] = candidates_for(function, plan, program);
        for (Candidate& candidate : run.afterwards[function]) {
            candidate.mode = {kProgramLibrary, "after", candidate.mode.back()};
        }
    }
    return run;
}

}  // namespace rasterlab::assignment1
