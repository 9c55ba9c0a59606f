#include "assignment1/autograde/prepare.hpp"

#include <algorithm>
#include <iterator>
#include <memory>

#include "assignment1/autograde/code_notes.hpp"
#include "assignment1/autograde/selection.hpp"
#include "assignment1/judge/messages.hpp"
#include "common/compile/blame.hpp"
#include "common/compile/build.hpp"
#include "common/intake/choose.hpp"
#include "common/io/digest.hpp"
#include "common/text/strings.hpp"

namespace rasterlab::assignment1 {
namespace {

Signs signs() {
    Signs signs{1, {}, {"load_colors", "rasterize_triangle", "set_fragment_shader", "set_texture"}};
    std::transform(kFunctions.begin(), kFunctions.end(), std::back_inserter(signs.functions),
                   function_name);
    return signs;
}

std::string fact(const Built& built, Function function, const std::string& what) {
    const auto found = built.facts.find(short_name(function) + "." + what);
    return found != built.facts.end() ? found->second : "";
}

Evidence evidence_of(const Choice& choice) {
    if (choice.sources.empty()) {
        return {Status::no_submission, tell("no_functions")};
    }
    Evidence evidence;
    std::string written;
    for (const Source* source : choice.sources) {
        evidence.files.push_back(source->name);
        written += is_starter(*source, signs().functions) ? "" : source->digest;
    }
    if (choice.is_ambiguous) {
        return {Status::ambiguous, say("ambiguous"), {}, evidence.files};
    }
    evidence.answer_digest = written.empty() ? "" : sha256_hex(written);
    if (choice.is_another_assignment) {
        evidence.notes.push_back({"other_assignment",
                                  tell("note.other_assignment", {evidence.files[0]}),
                                  Doubt::always});
    } else if (choice.is_guess) {
        evidence.notes.push_back(
            {"guessed_file", say("note.guessed_file", {evidence.files[0]}), Doubt::if_points_lost});
    }
    return evidence;
}

void record(Function function, const Selection& selection, const Library& library, Built& built) {
    std::vector<Note>& notes = built.evidence.notes;
    const std::string prefix = short_name(function) + ".";
    const std::string name = function_name(function);
    if (selection.uncallable.contains(function)) {
        const std::string& written = selection.uncallable.at(function);
        built.facts[prefix + "where"] = location_in(library.sources, written);
        notes.push_back({"uncallable", tell("note.uncallable", {written}), Doubt::always});
    } else if (selection.chosen.contains(function)) {
        const Candidate& chosen = selection.chosen.at(function);
        built.facts[prefix + "mode"] = join(chosen.mode, " ");
        built.facts[prefix + "where"] = chosen.where;
        built.facts[prefix + "planes"] = chosen.negates_planes ? "negative" : "";
        if (chosen.name != name) {
            notes.push_back({"renamed", tell("note.renamed", {chosen.name, name})});
        }
        for (const std::vector<Note>& more : {chosen.notes, notes_on_code(library, chosen.name)}) {
            std::copy_if(more.begin(), more.end(), std::back_inserter(notes),
                         [&](const Note& note) {
                             return note.doubt == Doubt::never ||
                                    std::count(notes.begin(), notes.end(), note) == 0;
                         });
        }
    } else if (function != Function::rotation) {
        notes.push_back({"not_found", tell("note.not_found", {name}), Doubt::always});
    }
}

}  // namespace

void prepare(Submission& submission, Toolchain& toolchain, Built& built) {
    const Choice choice = choose_sources(submission, signs());
    built.evidence = evidence_of(choice);
    if (built.evidence.status != Status::graded) {
        return;
    }
    const BuildPlan plan = plan_for(submission, units_for(submission, choice.sources));
    const Library library = build_library(toolchain, submission, plan);
    const Selection selection = select_functions(submission, toolchain, plan, library);
    if (selection.chosen.empty() && selection.uncallable.empty()) {
        built.evidence = evidence_of({});
        return;
    }
    built.libraries = {{kAnswerLibrary, library.bytes}, {kProgramLibrary, selection.program}};
    built.evidence.files.clear();
    for (const Source* source : library.sources) {
        if (!submission.is_supplied(*source)) {
            built.evidence.files.push_back(source->name);
        }
    }
    if (const std::string macro = macro_of_build_file(submission, library.sources);
        !macro.empty()) {
        built.evidence.notes.push_back(
            {"build_macro", say("note.build_macro", {macro}), Doubt::if_points_lost});
    }
    for (const Function function : kFunctions) {
        record(function, selection, library, built);
    }
}

Caller open_functions(const Built& built, Toolchain& toolchain, std::string* printed) {
    const auto folder = std::make_shared<Scratch>();
    for (const auto& [name, bytes] : built.libraries) {
        write_for_jobs(folder->path() / name, bytes);
    }
    return [built, &toolchain, folder, printed](Function function,
                                                const std::vector<Arguments>& calls) {
        const std::string mode = fact(built, function, "mode");
        if (mode.empty()) {
            const bool is_written = !location_of(built, function).empty();
            return Answer{
                {},
                Outcome::missing,
                {},
                is_written ? tell("missing.signature", {function_name(function)}) : Text()};
        }
        const Candidate candidate{
            split(mode, ' '), {}, {}, {}, !fact(built, function, "planes").empty()};
        return call_candidate(candidate, calls, toolchain.fast(), *folder, printed);
    };
}

std::string location_of(const Built& built, Function function) {
    return fact(built, function, "where");
}

}  // namespace rasterlab::assignment1
