#include "assignment3/causes/suspects.hpp"

#include <algorithm>

#include "common/grader/repair/guesses/typos.hpp"
#include "common/judging/protocol.hpp"
#include "common/support/strings.hpp"

namespace rasterlab::assignment3 {
namespace {

/// With the statement around it, so that only true copies are alike.
std::string likeness_of(const Piece& piece) {
    const Piece* statement = &piece;
    while (statement->kind < Kind::variable) {
        statement = statement->parent;
    }
    return std::to_string(piece.begin - statement->begin) + " " + code_of(piece) + " " +
           code_of(*statement);
}

/// As `other_indices`, with z as well.
Strings other_entries(const Piece& piece) {
    if (!is_method(piece, {"x", "y", "z"})) {
        return other_indices(piece);
    }
    Strings others;
    for (const std::string axis : {"x", "y", "z"}) {
        const std::string other = code_of(object_of(piece)) + "." + axis + "()";
        // Not every vector has a z, so one is tried only if the function has it already.
        if (axis != piece.text && (axis != "z" || contains(code_of(piece.home->body()), other))) {
            others.push_back(other);
        }
    }
    return others;
}

void guess_at_typos(Suspects& suspects) {
    const Strings unexplained = {"interpolation.position",
                                 "interpolation.colour",
                                 "interpolation.normal",
                                 "interpolation.tex_coords",
                                 "interpolation.weights",
                                 "texture.coordinates",
                                 "bump.tangent",
                                 "bump.wrong",
                                 "bump.step",
                                 "bump.slope_sign",
                                 "light.wrong"};
    const auto guess = [&](MessageIn<kCauseMessages> cause, Strings (*others)(const Piece&)) {
        for (const size_t choice : {0, 1}) {
            suspects.guess(
                cause, unexplained,
                [&](const Piece& piece) { return others(piece).size() > choice; },
                [&](Draft& draft, const Piece& piece) {
                    draft.mark(piece.kind == Kind::number ? *piece.parent : piece)
                        .replace(piece, others(piece)[choice]);
                },
                Role::long_shot);
        }
    };
    guess("wrong_index", other_entries);
    guess("wrong_name", similar_names);
    guess("wrong_operator", other_operators);
}

}  // namespace

Suspects::Suspects(const Sources& sources, const std::vector<repair::Measured>& functions)
    : guesser_{sources, {}} {
    for (const Source* source : sources) {
        for (const Definition& definition : source->definitions) {
            if (std::unique_ptr<Function> function = outline_of(*source, definition)) {
                functions_.push_back(std::move(function));
            }
        }
    }
    for (const repair::Measured& measured : functions) {
        // Its name in this submission may not be the assignment's.
        const auto own = std::ranges::find_if(functions_, [&](const auto& one) {
            return location_of(*one->source, one->definition->name_token()) == measured.where;
        });
        for (const auto& [finding, symptom] : measured.symptoms) {
            append(behind_[finding], reached_from(own != functions_.end() ? (*own)->definition->name
                                                                          : measured.function));
        }
    }
}

std::vector<const Function*> Suspects::reached_from(const std::string& name) const {
    std::vector<const Function*> reached;
    Strings names = {name};
    for (size_t i = 0; i < names.size(); ++i) {
        for (const auto& function : functions_) {
            if (function->definition->name != names[i] || has(reached, function.get())) {
                continue;
            }
            reached.push_back(function.get());
            for (const Piece& piece : function->pieces) {
                // The course gives these two ready-made.
                if (piece.kind == Kind::call && !has(names, piece.text) &&
                    !piece.is(Kind::call, {"computeBarycentric2D", "insideTriangle"})) {
                    names.emplace_back(piece.text);
                }
            }
        }
    }
    return reached;
}

void Suspects::guess(MessageIn<kCauseMessages> cause, const Strings& meant_for,
                     const PieceTest& passes, const Change& change, Role role, Copies copies) {
    std::vector<std::pair<std::string, Pieces>> groups;
    std::vector<const Function*> searched;
    for (const auto& [finding, functions] : behind_) {
        for (const Function* function : functions) {
            if (!starts_any({finding}, meant_for) || has(searched, function)) {
                continue;
            }
            searched.push_back(function);
            for (const Piece* piece : find_in(function->body(), [&](const Piece& one) {
                     return one.parent != nullptr && passes(one);
                 })) {
                const std::string likeness = copies == Copies::all ? "" : likeness_of(*piece);
                auto group = std::ranges::find_if(
                    groups, [&](const auto& one) { return one.first == likeness; });
                (group != groups.end() ? *group : groups.emplace_back(likeness, Pieces()))
                    .second.push_back(piece);
            }
        }
    }
    for (size_t i = 0; i < groups.size() && guesser_.guesses.size() < protocol::kSwitchCount; ++i) {
        Draft draft = guesser_.add(cause, meant_for, role);
        for (const Piece* piece : groups[i].second) {
            change(draft, *piece);
        }
    }
}

std::vector<repair::Guess> Suspects::guesses() const {
    return {guesser_.guesses.begin(), guesser_.guesses.end()};
}

bool is_method(const Piece& piece, std::initializer_list<std::string_view> names) {
    return piece.is(Kind::call, names) && piece[0].kind == Kind::member;
}

const Piece& object_of(const Piece& call) {
    return call[0][0];
}

std::string as_object(const Piece& piece) {
    const bool is_loose =
        piece.kind == Kind::binary || piece.kind == Kind::unary || piece.kind == Kind::choice;
    return is_loose ? "(" + code_of(piece) + ")" : code_of(piece);
}

void turn_round(Draft& draft, const Piece& difference) {
    draft.mark(difference)
        .pass_through(difference, "negated",
                      code_of(difference[1]) + " - " + operand(difference[0], true));
}

repair::Proposal propose(const Sources& sources, const std::vector<repair::Measured>& functions,
                         const Conventions& /*conventions*/) {
    Suspects suspects(sources, functions);
    guess_at_lighting(suspects);
    guess_at_maps(suspects);
    guess_at_typos(suspects);
    return {{}, {}, suspects.guesses()};
}

}  // namespace rasterlab::assignment3
