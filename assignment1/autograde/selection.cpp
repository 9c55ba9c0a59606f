#include "assignment1/autograde/selection.hpp"

#include <algorithm>

#include "assignment1/autograde/program.hpp"
#include "assignment1/judge/messages.hpp"
#include "common/grader/driver/program.hpp"
#include "common/grader/source/functions.hpp"
#include "common/judging/matrices/judge.hpp"
#include "common/support/strings.hpp"

namespace rasterlab::assignment1 {
namespace {

using Candidates = std::vector<Candidate>;

/// What, besides the assignment's arguments, may decide a function's result.
struct Dependence {
    bool is_written = false;
    /// It is defined in several namespaces or classes.
    bool has_namesakes = false;
    bool has_further_parameters = false;
    bool may_take_axis = false;
    bool needs_object = false;
    /// A global variable that it uses, and that other code may set.
    std::string shared_variable = {};
};

/// It is given a 4 x 4 matrix and two numbers at most, which cannot say both an axis and an angle.
bool has_no_room_for_axis(const Source& source, const Definition& function) {
    const size_t numbers = count_parameters(source, function, {"float", "double", "int", "bool"});
    const size_t matrices = count_parameters(source, function, {"Matrix4f"});
    const bool has_list = count_parameters(source, function, {"<", "[", "*"}) > 0;
    return numbers <= 2 && !has_list &&
           numbers + matrices == parameter_names(source, function).size();
}

Dependence dependence_of(Function function, const std::string& name, const Library& library,
                         const BuildPlan& plan) {
    Dependence dependence{.shared_variable = shared_variable(library, plan, name)};
    std::set<std::string> scopes;
    for (const Symbol& symbol : library.symbols) {
        if (symbol.name == name && symbol.kind != Symbol::Kind::undefined) {
            scopes.insert(symbol.scope);
            dependence.needs_object =
                dependence.needs_object || is_class(library.sources, symbol.scope);
        }
    }
    dependence.is_written = !scopes.empty();
    dependence.has_namesakes = scopes.size() > 1;
    const size_t due = std::array<size_t, 3>{1, 2, 4}.at(static_cast<size_t>(function));
    for (const Source* source : library.sources) {
        for (const Definition* definition : definitions_of(*source, name)) {
            dependence.is_written = dependence.is_written || definition->name == name;
            dependence.has_further_parameters = dependence.has_further_parameters ||
                                                parameter_names(*source, *definition).size() > due;
            dependence.may_take_axis =
                dependence.may_take_axis || !has_no_room_for_axis(*source, *definition);
        }
    }
    return dependence;
}

class Selector {
public:
    Selector(const Submission& submission, Toolchain& toolchain, const BuildPlan& plan,
             const Library& library)
        : submission_(submission), toolchain_(toolchain), plan_(plan), library_(library) {}

    void select(Function function, Selection& selection) {
        std::optional<Candidate> chosen =
            direct_answer(function, candidates_for(function, plan_, library_), judge_as(function));
        const std::string name = chosen ? chosen->name : written_name(function);
        const Dependence dependence = dependence_of(function, name, library_, plan_);
        if (chosen && function == Function::projection) {
            settle_planes(*chosen);
        }
        const bool depends_on_main = dependence.has_further_parameters || dependence.needs_object ||
                                     !dependence.shared_variable.empty();
        if (chosen ? dependence.has_namesakes || (depends_on_main && faults(function, *chosen) > 0)
                   : dependence.is_written) {
            chosen = ask_main(function, chosen, dependence);
        }
        if (chosen) {
            selection.chosen.emplace(function, *chosen);
        } else if (dependence.is_written) {
            selection.uncallable.emplace(function, name);
        } else if (const std::string other =
                       function == Function::rotation ? bonus_in_other_form(selection) : "";
                   !other.empty()) {
            selection.uncallable.emplace(function, other);
        }
        selection.program = program_ ? program_->library : "";
        selection.hindrances = hindrances_;
    }

private:
    const std::vector<Finding>& findings(Function function, const Candidate& candidate) {
        const auto [known, is_new] =
            findings_.try_emplace({candidate.mode, candidate.negates_planes});
        if (is_new) {
            const std::vector<Arguments> fixed = fixed_calls(function);
            const auto calls = candidate.negates_planes ? with_negative_planes(fixed) : fixed;
            const RunEnd run =
                run_calls(toolchain_.fast(), folder(), candidate.mode, runner_calls(calls));
            add_once(hindrances_, run.hindrance);
            known->second =
                judge(function, answer_of(calls, run), clip_space_of(plan_.conventions));
        }
        return known->second;
    }

    std::function<const std::vector<Finding>&(const Candidate&)> judge_as(Function function) {
        return [=, this](const Candidate& one) -> const std::vector<Finding>& {
            return findings(function, one);
        };
    }

    int faults(Function function, const Candidate& candidate) {
        return faults_in(findings(function, candidate));
    }

    std::string written_name(Function function) const {
        for (const Source* source : library_.sources) {
            const auto found = definitions_of(*source, function_name(function));
            // A getRotation that takes no axis and angle is something else, and not a failed bonus.
            if (!found.empty() && function != Function::rotation) {
                return found[0]->name;
            }
        }
        return function_name(function);
    }

    /// A function near the bonus's name that takes more than an axis and an angle, if there is one.
    std::string bonus_in_other_form(const Selection& selection) const {
        const auto model = selection.chosen.find(Function::model);
        for (const Wanted& wanted : plan_.wanted) {
            const bool is_model =
                model != selection.chosen.end() && model->second.name == wanted.name;
            if (!is_wanted_as(wanted, Function::rotation) || is_model) {
                continue;
            }
            const Dependence needs =
                dependence_of(Function::rotation, wanted.name, library_, plan_);
            if (needs.has_further_parameters && needs.may_take_axis) {
                return wanted.name;
            }
        }
        return {};
    }

    /// Negative planes count if the program passes them and the function does better on them.
    void settle_planes(Candidate& candidate) {
        if (!planes_) {
            planes_ = literal_planes(program_of(submission_, library_));
        }
        Candidate negated = candidate;
        negated.negates_planes = true;
        if (*planes_ == Planes::positive ||
            faults(Function::projection, negated) >= faults(Function::projection, candidate)) {
            return;
        }
        if (*planes_ == Planes::negative || program().passes_negative_planes) {
            candidate = negated;
            candidate.notes.push_back({"negative_planes", tell("note.negative_planes")});
        } else if (is_unknown(Function::projection)) {
            candidate.notes.push_back(
                {"planes_unknown", tell("note.planes_unknown"), Doubt::always});
        }
    }

    bool is_unknown(Function function) {
        return program().exists &&
               (!program().candidates.contains(function) || program().asked_for_input);
    }

    std::optional<Candidate> ask_main(Function function, const std::optional<Candidate>& direct,
                                      const Dependence& dependence) {
        const bool is_called = program().candidates.contains(function);
        Candidates candidates =
            is_called ? program().candidates.at(function)
                      : eligible(function, program().afterwards[function], judge_as(function));
        for (Candidate& candidate : candidates) {
            if (function == Function::projection) {
                settle_planes(candidate);
            }
        }
        // Of namesakes, only the one that the program calls is the student's answer.
        if (direct && !(dependence.has_namesakes && is_called)) {
            candidates.insert(
                dependence.shared_variable.empty() ? candidates.begin() : candidates.end(),
                *direct);
        }
        std::optional<Candidate> chosen = best_of(candidates, judge_as(function));
        // Its class could not be made, and `main` did not lend one.
        if (chosen && dependence.needs_object && !is_called && program().exists &&
            faults(function, *chosen) >= kNoMatrix) {
            return std::nullopt;
        }
        if (chosen) {
            explain(function, dependence, is_called, *chosen);
        }
        return chosen;
    }

    void explain(Function function, const Dependence& dependence, bool is_called,
                 Candidate& chosen) {
        const bool is_wrong = faults(function, chosen) > 0;
        const auto doubt_if = [&](bool is_unsure) {
            return is_wrong && is_unsure ? Doubt::always : Doubt::never;
        };
        const bool is_from_main = chosen.mode[0] == kProgramLibrary;
        if (dependence.has_namesakes) {
            chosen.notes.push_back({"several_namespaces",
                                    tell("note.several_namespaces", {chosen.name, chosen.where}),
                                    doubt_if(!is_called)});
        }
        if (is_from_main && is_called && dependence.has_further_parameters) {
            // With another key pressed, the program may pass other values.
            chosen.notes.push_back({"arguments_from_main",
                                    tell("note.arguments_from_main", {chosen.name}),
                                    doubt_if(true)});
        }
        if (is_from_main && !dependence.shared_variable.empty()) {
            chosen.notes.push_back(
                {"global_set_in_main",
                 tell("note.global_set_in_main", {chosen.name, dependence.shared_variable})});
        }
        if (is_wrong && !program().error.empty()) {
            chosen.notes.push_back(
                {"main_unknown", tell("note.main_fails", {program().error}), Doubt::always});
        } else if (is_wrong && program().asked_for_input) {
            chosen.notes.push_back({"main_unknown", tell("note.main_waits"), Doubt::always});
        }
    }

    const Scratch& folder() {
        if (!folder_) {
            write_for_jobs(folder_.emplace().path() / kAnswerLibrary, library_.bytes);
        }
        return *folder_;
    }

    ProgramRun& program() {
        if (!program_) {
            program_ = run_program(submission_, toolchain_, plan_, library_, folder());
            add_once(hindrances_, program_->hindrance);
        }
        return *program_;
    }

    const Submission& submission_;
    Toolchain& toolchain_;
    const BuildPlan& plan_;
    const Library& library_;
    std::vector<Note> hindrances_;
    // Each of these is made when it is first needed, which for most submissions is never.
    std::optional<Scratch> folder_;
    std::optional<ProgramRun> program_;
    std::optional<Planes> planes_;
    std::map<std::pair<RunMode, bool>, std::vector<Finding>> findings_;
};

}  // namespace

Selection select_functions(const Submission& submission, Toolchain& toolchain,
                           const BuildPlan& plan, const Library& library) {
    Selector selector(submission, toolchain, plan, library);
    Selection selection;
    for (const Function function : kFunctions) {
        selector.select(function, selection);
    }
    return selection;
}

}  // namespace rasterlab::assignment1
