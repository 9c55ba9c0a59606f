#include "common/grader/repair/matrices/propose.hpp"

#include <algorithm>
#include <list>
#include <set>

#include "common/grader/repair/matrices/edits.hpp"
#include "common/grader/repair/printing.hpp"
#include "common/grader/source/syntax/parser.hpp"
#include "common/judging/matrices/judge.hpp"
#include "common/support/strings.hpp"

namespace rasterlab::matrices {
namespace {

using namespace repair;
using Edits = std::vector<const Edit*>;
using Ids = std::set<std::string>;

/// A function whose tree gives the numbers that its compiled code gave.
struct Understood {
    Subject subject;
    const Measured& measured;
    std::vector<Arguments> calls;
    /// What undoes its slips, once that is found.
    Edits repair = {};
};

/// Those that were made, and after a crash the fixed ones that were not.
std::vector<Arguments> calls_of(const Subject& subject, const Measured& measured) {
    std::vector<Arguments> calls = fixed_calls(subject.function);
    for (Arguments& call : calls) {
        call = {call[0], call[1], call[2] * subject.plane_sign, call[3] * subject.plane_sign};
    }
    calls.resize(std::max(calls.size(), measured.arguments.size()));
    for (size_t i = 0; i < measured.arguments.size(); ++i) {
        std::copy_n(measured.arguments[i].begin(), calls[i].size(), calls[i].begin());
    }
    return calls;
}

Answer interpret(const Understood& function, Machine& machine) {
    Answer answer;
    Run run;
    for (const Arguments& call : function.calls) {
        machine.run(function.subject.routine, function.subject.values_of(call), run);
        if (run.ending != Ending::returned) {
            answer.outcome = Outcome::crashed;
            break;
        }
        answer.samples.push_back({call, matrix_of(run.result)});
    }
    return answer;
}

/// A sine may be rounded otherwise than the compiled one, so near a tangent's pole a few entries
/// may differ.
bool reproduces(const Understood& function, Machine& machine) {
    const std::vector<Sample> samples = interpret(function, machine).samples;
    const std::vector<std::vector<float>>& results = function.measured.results;
    size_t differing = 0;
    for (size_t i = 0; i < std::min(samples.size(), results.size()); ++i) {
        bool is_same = true;
        for (int entry = 0; entry < 16; ++entry) {
            const float ours = samples[i].matrix(entry / 4, entry % 4);
            const float theirs = results[i].at(entry);
            is_same = is_same &&
                      (is_close(ours, theirs) || (!std::isfinite(ours) && !std::isfinite(theirs)));
        }
        differing += is_same ? 0 : 1;
    }
    return samples.size() == results.size() && differing * 8 <= samples.size();
}

std::optional<int> routine_at(Program& program, const std::string& where) {
    for (int file = 0; file < static_cast<int>(program.sources.size()); ++file) {
        for (const Definition& definition : program.sources[file]->definitions) {
            if (location_of(*program.sources[file], definition.name_token()) == where &&
                loose_name(definition.name) != "main") {
                return parse_function(program, file, definition);
            }
        }
    }
    return std::nullopt;
}

std::vector<Edit> edits_for(const Subject& subject, Program& program, Machine& machine) {
    const Study studied = study(subject, program, machine);
    std::vector<Edit> edits = general_edits(studied.seen);
    add_angle_edits(studied, edits);
    (subject.function == Function::projection ? add_projection_edits : add_rotation_edits)(studied,
                                                                                           edits);
    add_step_edits(studied, edits);
    for (Edit& edit : edits) {
        edit.cost += studied.seen.is_at_home(edit.site()) ? 0 : 0.05;
    }
    std::ranges::stable_sort(edits, {}, &Edit::cost);
    return edits;
}

bool is_about_signs(const std::string& id) {
    return id.ends_with("_sign") ||
           is_one_of(id, {"planes_positive", "plane_as_distance", "flipped_by_hand", "transposed"});
}

class Proposer {
public:
    Proposer(const Sources& sources, const std::vector<Measured>& functions, const ClipSpace& space)
        : program_(program_of(sources)) {
        for (const Function function : kFunctions) {
            const auto measured = std::ranges::find_if(functions, [&](const Measured& one) {
                return one.function == function_name(function);
            });
            const auto read = static_cast<int>(program_.routines.size());
            if (const auto routine = measured == functions.end()
                                         ? std::nullopt
                                         : routine_at(program_, measured->where)) {
                const bool is_negative =
                    function == Function::projection && measured->arguments.at(0).at(2) < 0;
                const Subject subject{function, program_, *routine, is_negative ? -1.0F : 1.0F,
                                      space};
                const Understood understood{subject, *measured, calls_of(subject, *measured)};
                if (reproduces(understood, machine_)) {
                    // One that was read already is called by an earlier one, and is repaired first.
                    functions_.insert(*routine < read ? functions_.begin() : functions_.end(),
                                      understood);
                }
            }
        }
    }

    Proposal propose() {
        original_ = findings_with({});
        // One after another, because a repair of the model or of a helper may serve the next too.
        for (Understood& function : functions_) {
            if (function.measured.is_sought) {
                function.repair = find_repair(function);
                append(all_, function.repair);
            }
        }
        Proposal proposal{{}, text_of(all_)};
        for (const Understood& function : functions_) {
            add_causes(function, proposal.causes);
        }
        return proposal;
    }

private:
    std::vector<Finding> findings_of(const Understood& function) {
        return judge(function.subject.function, interpret(function, machine_),
                     function.subject.space);
    }

    bool is_right(const Understood& function) { return findings_of(function).empty(); }

    Edits find_repair(const Understood& function) {
        const Applied earlier(all_, machine_);
        std::vector<const Understood*> to_be_right = {&function};
        for (const Understood& other : functions_) {
            if (is_right(other)) {
                to_be_right.push_back(&other);
            }
        }
        if (std::ranges::count(to_be_right, &function) > 1) {
            return {};
        }
        Edits repair = search_keeping(function, to_be_right);
        if (!repair.empty() || to_be_right.size() == 1) {
            return repair;
        }
        // A caller may be right only because it makes up for this function's slip.
        repair = search_keeping(function, {&function});
        const Applied alone(repair, machine_);
        const auto broken = std::ranges::find_if(
            to_be_right, [&](const Understood* one) { return !is_right(*one); });
        if (repair.empty() || broken == to_be_right.end()) {
            return repair;
        }
        const Edits of_caller = search_keeping(**broken, to_be_right);
        append(repair, of_caller);
        return of_caller.empty() ? Edits() : repair;
    }

    Edits search_keeping(const Understood& function,
                         const std::vector<const Understood*>& to_be_right) {
        Goal goal = goal_for(function.subject);
        goal.is_right = [&] {
            return std::ranges::all_of(to_be_right,
                                       [&](const Understood* one) { return is_right(*one); });
        };
        return search(machine_, goal,
                      edits_.emplace_back(edits_for(function.subject, program_, machine_)));
    }

    Ids findings_with(const Edits& edits) {
        const Applied applied(edits, machine_);
        Ids ids;
        for (const Understood& function : functions_) {
            for (const Finding& finding : findings_of(function)) {
                ids.insert(finding.id);
            }
        }
        return ids;
    }

    std::vector<Replacement> text_of(const Edits& edits) {
        const Applied applied(edits, machine_);
        return replacements_for(program_, machine_, edits);
    }

    /// Whether the sign that the edit changes is what turned the picture upright. With a wrong
    /// scale, only a minus that the student wrote shows that.
    bool is_upright_by(const Edit& edit) const {
        return !original_.contains("projection.upside_down") &&
               (!original_.contains("projection.wrong_scale") ||
                program_[edit.site()].op == Op::negate);
    }

    /// Edits of one kind are one cause, and so is what must be changed because the planes are.
    std::vector<std::pair<SlipKind, Edits>> causes_in(Edits repair) const {
        const bool has_planes = std::ranges::any_of(
            repair, [](const Edit* edit) { return edit->kind == "planes_positive"; });
        std::stable_partition(repair.begin(), repair.end(),
                              [](const Edit* edit) { return edit->kind == "planes_positive"; });
        std::vector<std::pair<SlipKind, Edits>> causes;
        for (const Edit* edit : repair) {
            SlipKind kind = edit->kind;
            if (has_planes && kind == "plane_as_distance") {
                kind = "planes_positive";
            } else if (has_planes && (kind == "xy_sign" || kind == "w_sign") &&
                       is_upright_by(*edit)) {
                kind = "flipped_by_hand";
            }
            auto same = std::ranges::find(causes, kind, &std::pair<SlipKind, Edits>::first);
            if (same == causes.end()) {
                same = causes.insert(same, {kind, {}});
            }
            same->second.push_back(edit);
        }
        return causes;
    }

    /// Two wrong signs can cancel. Undoing one then brings out a finding that was not there.
    Ids uncovered_by(const Ids& findings) const {
        Ids uncovered;
        for (const std::string& id : findings) {
            const std::string prefix = id.substr(0, id.find('.') + 1);
            const bool was_measurable =
                std::ranges::none_of(original_, [&](const std::string& old) {
                    return old.starts_with(prefix) &&
                           is_one_of(old.substr(prefix.size()),
                                     {"crashed", "not_finite", "wrong_w_row", "not_a_rotation",
                                      "wrong_angle", "wrong_axis"});
                });
            if (was_measurable && !original_.contains(id) &&
                is_one_of(id.substr(prefix.size()), {"upside_down", "mirrored", "clockwise"})) {
                uncovered.insert(id);
            }
        }
        return uncovered;
    }

    void add_causes(const Understood& function, std::vector<ProposedCause>& causes) {
        const auto groups = causes_in(function.repair);
        const Ids left = findings_with(all_);
        std::vector<ProposedCause> own;
        std::vector<Ids> if_kept;
        std::vector<Ids> if_undone_alone;
        for (const auto& [kind, edits] : groups) {
            ProposedCause& cause = own.emplace_back(
                ProposedCause{kind.id(), function.measured.function, kind.text(), {}});
            Edits others = all_;
            for (const Edit* edit : edits) {
                append(cause.marks, edit->marks);
                std::erase(others, edit);
            }
            if (kind == "planes_positive" &&
                program_[edits[0]->rewrites[0].replacement].kind == Kind::insertion) {
                cause.message = cause.message + SlipKind("planes_positive.everywhere").text();
            } else if (kind == "planes_positive" && edits[0]->rewrites.size() == 1) {
                cause.message = SlipKind("planes_positive.one").text();
            }
            if (kind == "planes_positive" && edits.back()->kind == "plane_as_distance") {
                cause.message = cause.message + SlipKind("planes_positive.distance").text();
                // After the first of the planes' own, so that it is among the three lines shown.
                std::rotate(cause.marks.begin() + 1, cause.marks.end() - 1, cause.marks.end());
            }
            cause.fix = text_of(edits);
            if_kept.push_back(findings_with(others));
            if_undone_alone.push_back(findings_with(edits));
        }
        for (const std::string& id : original_) {
            // A cause explains what it alone would bring about; failing any such, what goes with
            // it.
            const bool has_sole_cause =
                std::ranges::any_of(if_kept, [&](const Ids& ids) { return ids.contains(id); });
            const bool goes_with_one = std::ranges::any_of(
                if_undone_alone, [&](const Ids& ids) { return !ids.contains(id); });
            const auto is_explained_by = [&](size_t cause) {
                if (has_sole_cause) {
                    return if_kept[cause].contains(id);
                }
                return goes_with_one ? !if_undone_alone[cause].contains(id)
                                     : id.starts_with(short_name(function.subject.function));
            };
            for (size_t i = 0; i < own.size() && !left.contains(id); ++i) {
                if (is_explained_by(i)) {
                    own[i].explains.push_back(id);
                }
            }
        }
        for (size_t i = 0; i < own.size(); ++i) {
            for (size_t j = 0; j < own.size(); ++j) {
                const auto hides = [&](size_t one, size_t other) {
                    const Ids uncovered = uncovered_by(if_undone_alone[one]);
                    return std::ranges::any_of(uncovered, [&](const std::string& id) {
                        return if_kept[other].contains(id);
                    });
                };
                if (i != j && is_about_signs(own[i].id) && is_about_signs(own[j].id) &&
                    (hides(i, j) || hides(j, i))) {
                    own[i].together_with.push_back(own[j].id);
                }
            }
        }
        append(causes, own);
    }

    Program program_;
    Machine machine_{program_};
    std::list<Understood> functions_;
    /// Every edit that was tried, which the repairs point into.
    std::list<std::vector<Edit>> edits_;
    Edits all_;
    Ids original_;
};

}  // namespace

Proposal propose(const Sources& sources, const std::vector<Measured>& functions,
                 const Conventions& conventions) {
    return Proposer(sources, functions, clip_space_of(conventions)).propose();
}

}  // namespace rasterlab::matrices
