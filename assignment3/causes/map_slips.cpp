// Slips in reading a texture or a height map.
#include <algorithm>

#include "assignment3/causes/suspects.hpp"
#include "common/support/strings.hpp"

namespace rasterlab::assignment3 {
namespace {

bool is_quotient(const Piece& piece) {
    return piece.is(Kind::binary, {"/"});
}

bool is_one(const Piece& piece) {
    return piece.kind == Kind::number && number_of(piece) == 1;
}

/// The texture's width or height, if that is what it stands for.
const Piece* side_in(const Piece& piece) {
    const Piece& value = bare(resolved(bare(piece)));
    return value.is(Kind::member, {"width", "height"}) ? &value : nullptr;
}

bool is_integer_step(const Piece& piece) {
    if (!is_quotient(piece) || piece[0].text != "1" || side_in(piece[1]) == nullptr) {
        return false;
    }
    const Piece* variable = variable_of(piece[1]);
    return variable != nullptr ? !is_one_of(variable->type.text, {"float", "double"})
                               : piece[1].kind == Kind::member;
}

/// The code of the other side.
std::string other_side(const Piece& side) {
    const std::string code = code_of(side);
    return code.substr(0, code.size() - side.text.size()) +
           (side.text == "width" ? "height" : "width");
}

/// One of the first two of a vector's three entries, the last of which is 1.
bool is_slope(const Piece& piece) {
    const Piece& list = *piece.parent;
    const size_t count = list.children.size();
    if (list.kind == Kind::call || list.kind == Kind::list || list.kind == Kind::variable) {
        return count >= 3 && is_one(list[count - 1]) &&
               (&piece == &list[count - 3] || &piece == &list[count - 2]);
    }
    // `vector << a, b, 1` is read as `((vector << a), b), 1`.
    const Piece* pair = list.is(Kind::binary, {"<<"}) ? list.parent : &list;
    return list.kind == Kind::binary && &piece == &list[1] && pair->is(Kind::binary, {","}) &&
           (*pair)[0].is(Kind::binary, {"<<"}) && pair->parent->is(Kind::binary, {","}) &&
           is_one((*pair->parent)[1]) && pair->parent->parent->kind == Kind::action;
}

/// The next texel's height is what is taken away. Turning any other subtraction round would only
/// cancel a mistake elsewhere.
bool is_fall(const Piece& piece) {
    const auto steps_on = [](const Piece& one) { return one.is(Kind::binary, {"+"}); };
    return piece.is(Kind::binary, {"-"}) && !find_in(origins_of(piece[1]), steps_on).empty();
}

/// As in `t.cross(n)`.
bool has_normal_last(const Piece& piece) {
    return is_method(piece, {"cross"}) && piece.children.size() == 2 &&
           (is_one_of(loose_name(piece[1].text), {"n", "normal"}) ||
            resolved(piece[1]).text == "normal");
}

bool is_matrix(const Piece& name) {
    const Piece* variable = variable_of(name);
    return variable != nullptr && variable->type.text == "Matrix3f";
}

bool is_of_bytes(const Piece& piece) {
    const Piece* variable = variable_of(bare(piece));
    if (variable != nullptr && variable->type.text != "auto") {
        return variable->type.text == "Vec3b";
    }
    const Piece& value = bare(resolved(bare(piece)));
    return value.kind == Kind::call && contains(code_of(value[0]), "Vec3b");
}

}  // namespace

void guess_at_maps(Suspects& suspects) {
    suspects.guess(
        "texel_not_scaled", {"texture.range"},
        [](const Piece& piece) {
            return piece.kind == Kind::call && piece.text.starts_with("getColor");
        },
        [](Draft& draft, const Piece& texel) {
            draft.mark(texel).scale(texel, "1 / 255.0f", code_of(texel) + " / 255");
        });
    const Strings of_step = {"bump.flat", "bump.step", "displacement.old_normal"};
    // Both steps at once, since mending one only turns a flat map into a wrong step.
    suspects.guess(
        "integer_step", of_step, is_integer_step,
        [](Draft& draft, const Piece& step) {
            draft.mark(step).replace(step, "1.0f / " + code_of(step[1]));
        },
        Role::cure, Copies::all);
    suspects.guess(
        "step_in_brackets", of_step,
        [](const Piece& piece) {
            return is_quotient(piece) && bare(piece[0]).is(Kind::binary, {"+"}) &&
                   is_one(bare(piece[0])[1]);
        },
        [](Draft& draft, const Piece& step) {
            draft.mark(step).replace(step,
                                     code_of(bare(step[0])[0]) + " + 1.0f / " + code_of(step[1]));
        });
    suspects.guess(
        "other_side", of_step,
        [](const Piece& piece) {
            return piece.is(Kind::member, {"width", "height"});
        },
        [](Draft& draft, const Piece& side) { draft.mark(side).replace(side, other_side(side)); });
    suspects.guess(
        "other_side", of_step,
        [](const Piece& piece) {
            return is_quotient(piece) && piece[1].kind == Kind::name &&
                   side_in(piece[1]) != nullptr;
        },
        [](Draft& draft, const Piece& step) {
            draft.mark(step[1]).replace(step[1], other_side(*side_in(step[1])));
        });
    suspects.guess("subtraction_reversed", {"bump.slope_sign"}, is_fall, turn_round);
    suspects.guess(
        "sign_of_slope", {"bump.slope_sign"},
        [](const Piece& piece) { return is_slope(piece) && piece.kind != Kind::unary; },
        [](Draft& draft, const Piece& slope) {
            draft.mark(slope).pass_through(slope, "negated", "-" + operand(slope, true));
        });
    suspects.guess("cross_reversed", {"bump.slope_sign"}, has_normal_last,
                   [](Draft& draft, const Piece& product) {
                       draft.mark(product).pass_through(
                           product, "negated",
                           as_object(product[1]) + ".cross(" + code_of(object_of(product)) + ")");
                   });
    suspects.guess(
        "matrix_transposed", {"bump.tbn_transposed"},
        [](const Piece& piece) {
            return piece.parent->is(Kind::binary, {"*"}) && &piece == piece.parent->children[0] &&
                   (piece.kind == Kind::name || is_method(piece, {"transpose"})) &&
                   is_matrix(piece.kind == Kind::name ? piece : object_of(piece));
        },
        [](Draft& draft, const Piece& matrix) {
            draft.mark(matrix).pass_through(matrix, "transposed",
                                            matrix.kind == Kind::name
                                                ? code_of(matrix) + ".transpose()"
                                                : code_of(object_of(matrix)));
        });
    suspects.guess(
        "bytes_subtracted", {"bilinear.byte_arithmetic"},
        [](const Piece& piece) {
            return piece.is(Kind::binary, {"-"}) && is_of_bytes(piece[0]) && is_of_bytes(piece[1]);
        },
        [](Draft& draft, const Piece& difference) {
            draft.mark(difference).notice_value(difference);
        },
        Role::shown_to_run);
}

}  // namespace rasterlab::assignment3
