#include <algorithm>

#include "assignment3/causes/suspects.hpp"
#include "common/support/strings.hpp"

namespace rasterlab::assignment3 {
namespace {

bool is_named(const Piece& piece, std::initializer_list<const char*> parts) {
    const std::string name = loose_name(piece.text);
    const bool has_name = piece.kind == Kind::name || piece.kind == Kind::member ||
                          piece.kind == Kind::variable || piece.kind == Kind::call;
    return has_name &&
           std::ranges::any_of(parts, [&](const char* part) { return contains(name, part); });
}

bool is_difference(const Piece& piece) {
    return piece.is(Kind::binary, {"-"});
}

/// A subtraction that has a light's position on one side, such as `light.position - point`.
bool is_light_vector(const Piece& piece) {
    const auto is_light = [](const Piece& one) {
        return is_named(one, {"light", "lamp", "position"});
    };
    return is_difference(piece) &&
           (has_within(piece[0], is_light) || has_within(piece[1], is_light)) &&
           !has_within(piece, [](const Piece& one) {
               return one.kind == Kind::call || one.kind == Kind::number;
           });
}

/// Not `eye - point` or `light.position - point`. Turning those round would only cancel a mistake
/// elsewhere.
bool may_point_away(const Piece& piece) {
    const auto is_target = [](const Piece& one) { return is_named(one, {"eye", "light", "lamp"}); };
    return is_difference(piece) &&
           (!has_within(piece[0], is_target) || has_within(piece[1], is_target));
}

/// The first in the same loop, whose names can then be used at the piece too. Null if there is
/// none.
const Piece* light_vector_near(const Piece& piece) {
    const Piece* loop = enclosing(piece, Kind::loop);
    const Pieces found = find_in(loop != nullptr ? *loop : piece.home->body(), is_light_vector);
    return found.empty() ? nullptr : found[0];
}

bool is_normalised(const Piece& piece) {
    return is_method(bare(piece), {"normalized"});
}

/// The variable or the subtraction that may be a vector which was never normalised.
bool may_be_raw(const Piece& piece) {
    const Piece* variable = variable_of(piece);
    return piece.kind == Kind::name
               ? variable != nullptr &&
                     !is_one_of(variable->type.text, {"float", "double", "int"}) &&
                     !is_normalised(resolved(piece))
               : is_difference(bare(piece));
}

void normalise(Draft& draft, const Piece& piece) {
    draft.mark(piece).pass_through(piece, "normalized", as_object(piece) + ".normalized()");
}

void guess_at_directions(Suspects& suspects) {
    const Strings of_length = {"light.half_of_raw_vectors",
                               "light.half_not_unit",
                               "light.direction_not_unit",
                               "bump.not_unit",
                               "interpolation.normal_not_unit",
                               "light.wrong",
                               "texture.wrong",
                               "displacement.wrong"};
    suspects.guess(
        "normalized_dropped", of_length,
        [](const Piece& piece) { return piece.kind == Kind::action && is_normalised(piece[0]); },
        [](Draft& draft, const Piece& statement) {
            draft.mark(statement[0])
                .rewrite(statement, code_of(object_of(bare(statement[0]))) + ".normalize();");
        });
    const auto is_sum = [](const Piece& piece) { return piece.is(Kind::binary, {"+"}); };
    // Where a vector is made, which cures every use of it.
    suspects.guess(
        "not_normalized", of_length,
        [&](const Piece& piece) {
            const bool is_kept =
                piece.parent->kind == Kind::variable ||
                (piece.parent->is(Kind::assignment, {"="}) && &piece == piece.parent->children[1]);
            const bool is_number = piece.parent->kind == Kind::variable &&
                                   is_one_of(piece.parent->type.text, {"float", "double", "int"});
            return is_kept && !is_number &&
                   (bare(piece).kind == Kind::binary || piece.is(Kind::call, {"interpolate"}));
        },
        normalise);
    // Or where it is used, if its length is needed too. A sum may stand twice, as in `s /
    // s.norm()`.
    const auto is_raw_sum = [&](const Piece& piece) {
        return is_sum(piece) && (may_be_raw(piece[0]) || may_be_raw(piece[1]));
    };
    for (const int sides : {1, 2, 3}) {
        const auto is_chosen = [&](const Piece& sum, size_t side) {
            return (sides >> side & 1) != 0 && may_be_raw(sum[side]);
        };
        const auto has_chosen = [&](const Piece& sum) {
            return is_raw_sum(sum) && is_chosen(sum, 0) + 2 * is_chosen(sum, 1) == sides;
        };
        suspects.guess(
            "not_normalized", of_length,
            [&](const Piece& piece) {
                return (piece.kind == Kind::variable || piece.kind == Kind::action) &&
                       has_within(piece, has_chosen);
            },
            [&](Draft& draft, const Piece& statement) {
                for (const Piece* sum : find_in(statement, has_chosen)) {
                    for (const size_t side : {0, 1}) {
                        if (is_chosen(*sum, side)) {
                            normalise(draft, (*sum)[side]);
                        }
                    }
                }
            });
    }
    suspects.guess(
        "not_normalized", of_length,
        [&](const Piece& piece) {
            const Piece& user =
                piece.parent->kind == Kind::member ? *piece.parent->parent : *piece.parent;
            return may_be_raw(piece) && is_method(user, {"dot"});
        },
        normalise);
    suspects.guess("subtraction_reversed", {"light.view_direction", "light.direction_reversed"},
                   may_point_away, turn_round);
    suspects.guess(
        "wrong_operator", {"light.view_direction"},
        [](const Piece& piece) {
            return is_difference(piece) && is_normalised(resolved(piece[0])) &&
                   is_normalised(resolved(piece[1]));
        },
        [](Draft& draft, const Piece& half) {
            draft.mark(half).replace(half, code_of(half[0]) + " + " + code_of(half[1]));
        });
    suspects.guess(
        "eye_as_direction", {"light.view_direction"},
        [](const Piece& piece) {
            return piece.kind == Kind::name && is_named(piece, {"eye"}) &&
                   !is_difference(*piece.parent) && light_vector_near(piece) != nullptr;
        },
        [](Draft& draft, const Piece& eye) {
            draft.mark(eye).replace(eye, "(" + code_of(eye) + " - " +
                                             code_of((*light_vector_near(eye))[1]) +
                                             ").normalized()");
        });
}

/// As in `v.dot(v)`.
bool is_own_dot(const Piece& piece) {
    return is_method(piece, {"dot"}) && piece.children.size() == 2 &&
           code_of(object_of(piece)) == code_of(piece[1]);
}

bool is_intensity(const Piece& piece) {
    return (piece.kind == Kind::member && is_named(piece, {"intensity"})) ||
           (piece.kind == Kind::number && number_of(piece) == 500 &&
            enclosing(piece, Kind::loop) != nullptr);
}

void guess_at_fading(Suspects& suspects) {
    const Strings falloff = {"light.falloff"};
    const auto rename = [](const char* method) {
        return [=](Draft& draft, const Piece& call) {
            draft.mark(call).replace(call, code_of(object_of(call)) + method);
        };
    };
    suspects.guess(
        "distance_not_squared", falloff,
        [](const Piece& piece) { return is_method(piece, {"norm"}); }, rename(".squaredNorm()"));
    suspects.guess(
        "distance_squared_twice", falloff,
        [](const Piece& piece) { return is_method(piece, {"squaredNorm"}); }, rename(".norm()"));
    suspects.guess(
        "other_distance", falloff,
        [](const Piece& piece) {
            return (is_own_dot(piece) || is_method(piece, {"norm", "squaredNorm"})) &&
                   light_vector_near(piece) != nullptr;
        },
        [](Draft& draft, const Piece& call) {
            draft.mark(call).replace(call,
                                     as_object(*light_vector_near(call)) +
                                         (call.text == "norm" ? ".norm()" : ".squaredNorm()"));
        });
    const auto divide = [](Draft& draft, const Piece& within) {
        for (const Piece* intensity : find_in(within, is_intensity)) {
            const std::string square = as_object(*light_vector_near(*intensity)) + ".squaredNorm()";
            draft.mark(*intensity)
                .scale(*intensity, "1 / " + square, code_of(*intensity) + " / " + square);
        }
    };
    // Every use in the loop over the lights, or else one of them.
    suspects.guess(
        "intensity_not_divided", falloff,
        [](const Piece& piece) {
            const Pieces uses = piece.kind == Kind::loop ? find_in(piece, is_intensity) : Pieces();
            return uses.size() > 1 && std::ranges::all_of(uses, [](const Piece* use) {
                       return light_vector_near(*use) != nullptr;
                   });
        },
        divide);
    suspects.guess(
        "intensity_not_divided", falloff,
        [](const Piece& piece) {
            return is_intensity(piece) && light_vector_near(piece) != nullptr;
        },
        divide);
}

void guess_at_sums(Suspects& suspects) {
    suspects.guess(
        "cosine_not_clamped", {"light.diffuse_not_clamped"},
        [](const Piece& piece) { return is_method(piece, {"dot"}); },
        [](Draft& draft, const Piece& cosine) {
            draft.mark(cosine).pass_through(cosine, "clamped",
                                            "std::max(0.0f, " + code_of(cosine) + ")");
        });
    suspects.guess(
        "sum_overwritten",
        {"light.one_light", "light.ambient_missing", "light.diffuse_missing",
         "light.specular_missing"},
        [](const Piece& piece) {
            return piece.kind == Kind::action && piece[0].is(Kind::assignment, {"="}) &&
                   enclosing(piece, Kind::loop) != nullptr;
        },
        [](Draft& draft, const Piece& statement) {
            draft.mark(statement[0])
                .rewrite(statement,
                         code_of(statement[0][0]) + " += " + code_of(statement[0][1]) + ";");
        });
    suspects.guess(
        "result_not_scaled", {"light.range"},
        [](const Piece& piece) {
            return piece.parent->is(Kind::jump, {"return"}) && piece.kind != Kind::list;
        },
        [](Draft& draft, const Piece& result) {
            draft.mark(result).scale(result, "255", operand(result, true) + " * 255");
        });
    suspects.guess(
        "no_exponent", {"light.exponent"},
        [](const Piece& piece) {
            return piece.is(Kind::call, {"max", "fmax"});
        },
        [](Draft& draft, const Piece& cosine) {
            draft.mark(cosine).replace(cosine, "std::pow(" + code_of(cosine) + ", 150.0f)");
        });
    suspects.guess(
        "other_exponent", {"light.exponent"},
        [](const Piece& piece) {
            return piece.is(Kind::call, {"pow", "powf"}) && piece.children.size() == 3;
        },
        [](Draft& draft, const Piece& power) {
            draft.mark(resolved(power[2])).replace(resolved(power[2]), "150");
        });
}

/// These speak for themselves, once their lines are seen to run.
void point_at_evident(Suspects& suspects) {
    const auto point_at = [](Draft& draft, const Piece& piece) {
        draft.mark(piece).notice_value(piece);
    };
    suspects.guess(
        "reflected_ray", {"light.phong_not_blinn"},
        [](const Piece& piece) {
            const auto is_cosine = [](const Piece& one) {
                return is_method(resolved(one), {"dot"});
            };
            const auto is_two = [](const Piece& one) { return number_of(one) == 2; };
            const bool is_written_out = (is_difference(piece) || piece.is(Kind::binary, {"+"})) &&
                                        has_within(piece, is_two) && has_within(piece, is_cosine);
            return piece.is(Kind::call, {"reflect"}) ||
                   (is_written_out && piece.home->definition->name != "reflect");
        },
        point_at, Role::shown_to_run);
    suspects.guess(
        "distance_to_eye", {"light.falloff"},
        [](const Piece& piece) {
            const bool is_size = is_method(piece, {"norm", "squaredNorm"}) || is_own_dot(piece);
            const Piece* vector = is_size ? &bare(resolved(bare(object_of(piece)))) : nullptr;
            // One that divides its own vector only normalises it.
            return vector != nullptr && is_difference(*vector) && !is_light_vector(*vector) &&
                   piece.parent->kind == Kind::variable &&
                   has_within(*vector, [](const Piece& one) { return is_named(one, {"eye"}); });
        },
        point_at, Role::shown_to_run);
    const auto point_at_unused = [&](MessageIn<kCauseMessages> cause, const char* finding,
                                     const char* name, const char* symbol) {
        suspects.guess(
            cause, {finding},
            [&](const Piece& piece) {
                const auto is_use = [&](const Piece& one) {
                    return one.kind == Kind::name && variable_of(one) == &piece;
                };
                return piece.kind == Kind::variable &&
                       (is_named(piece, {name}) || loose_name(piece.text) == symbol) &&
                       !has_within(piece.home->body(), is_use);
            },
            [](Draft& draft, const Piece& variable) {
                draft.mark(variable).start_with(*variable.home, draft.is_on() + ";");
            },
            Role::shown_to_run);
    };
    point_at_unused("ambient_unused", "light.ambient_missing", "amb", "la");
    point_at_unused("diffuse_unused", "light.diffuse_missing", "diffuse", "ld");
    point_at_unused("specular_unused", "light.specular_missing", "spec", "ls");
}

}  // namespace

void guess_at_lighting(Suspects& suspects) {
    guess_at_directions(suspects);
    guess_at_fading(suspects);
    guess_at_sums(suspects);
    point_at_evident(suspects);
}

}  // namespace rasterlab::assignment3
