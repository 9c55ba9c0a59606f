#include "assignment1/autograde/functions.hpp"

#include "assignment1/autograde/own_view.hpp"
#include "assignment1/autograde/selection.hpp"
#include "assignment1/judge/assess.hpp"
#include "assignment1/judge/messages.hpp"

namespace rasterlab::assignment1 {
namespace {

std::vector<Note> notes_on(Function function, const Selection& selection, const Library& library) {
    const std::string name = function_name(function);
    if (selection.uncallable.contains(function)) {
        return {{"uncallable", tell("note.uncallable", {selection.uncallable.at(function)}),
                 Doubt::always}};
    }
    std::vector<Note> notes;
    if (selection.chosen.contains(function)) {
        const Candidate& chosen = selection.chosen.at(function);
        if (chosen.name != name) {
            notes.push_back({"renamed", tell("note.renamed", {chosen.name, name})});
        }
        for (const std::vector<Note>& more : {chosen.notes, notes_on_code(library, chosen.name)}) {
            append(notes, more);
        }
    } else if (function != Function::rotation) {
        notes.push_back({"not_found", tell("note.not_found", {name}), Doubt::always});
    }
    return notes;
}

}  // namespace

Callables find_functions(const Submission& submission, Toolchain& toolchain, const BuildPlan& plan,
                         const Library& library) {
    const Selection selection = select_functions(submission, toolchain, plan, library);
    Callables callables{{{kAnswerLibrary, library.bytes}, {kProgramLibrary, selection.program}}};
    const bool is_in_handout = std::ranges::any_of(library.sources, [&](const Source* source) {
        return base_name(source->name) == plan.interface_header;
    });
    for (const auto& [function, chosen] : selection.chosen) {
        callables.functions[function_name(function)] = {
            chosen.mode,
            chosen.where,
            {.takes_negative_planes = chosen.negates_planes, .is_in_handout = is_in_handout}};
    }
    for (const auto& [function, written] : selection.uncallable) {
        callables.functions[function_name(function)] = {{}, location_in(library.sources, written)};
    }
    if (!callables.functions.empty()) {
        callables.functions[kViewFunction] = own_view_in(plan, library);
    }
    std::vector<Note>& notes = callables.notes;
    add_once(notes, note_on_viewport(submission, library));
    for (const Function function : kRequiredFirst) {
        for (Note note : notes_on(function, selection, library)) {
            // A rubric may charge for each function's note, but one doubt is enough.
            if (note.doubt == Doubt::never || !has(notes, note.text, &Note::text)) {
                note.function = function_name(function);
                notes.push_back(note);
            }
        }
    }
    append(notes, selection.hindrances);
    return callables;
}

MatrixCaller confined_matrix_caller(const Runner& runner) {
    return [runner](Function function, const std::vector<Arguments>& calls) {
        const Callable callable = runner.function(function_name(function));
        if (callable.mode.empty()) {
            return Answer{.samples = {},
                          .outcome = Outcome::missing,
                          .detail = callable.where.empty()
                                        ? Text()
                                        : tell("missing.signature",
                                               {function_name(function), callable.where})};
        }
        const auto made =
            callable.traits.takes_negative_planes ? with_negative_planes(calls) : calls;
        return answer_of(made, runner.call(callable, runner_calls(made)));
    };
}

}  // namespace rasterlab::assignment1
