// Slips in the inside test and the bounding box.
#include <fmt/format.h>

#include <algorithm>

#include "assignment2/causes/slips.hpp"
#include "common/support/strings.hpp"

namespace rasterlab::assignment2 {
namespace {

bool is_from_cross_product(const Piece& piece) {
    return !find_in(origins_of(piece), [](const Piece& one) {
                return one.is(Kind::call, {"cross"});
            }).empty();
}

void dot_products(const Parts& parts, Guesser& guesser) {
    for (const Piece* body : parts.bodies) {
        const Pieces dots = find_in(*body, [](const Piece& one) {
            return one.is(Kind::call, {"dot"}) && one.children.size() == 2 &&
                   one[0].kind == Kind::member && is_from_cross_product(one[0][0]) &&
                   one[1].kind != Kind::binary;
        });
        if (!dots.empty()) {
            Draft draft = guesser.add("cross_products_keep_z", kOfInsideTest);
            for (const Piece* dot : dots) {
                draft.mark(*dot).replace(
                    *dot, code_of((*dot)[0][0]) + ".z() * " + code_of((*dot)[1]) + ".z()");
            }
        }
    }
}

void sign_products(const Parts& parts, Guesser& guesser) {
    for (const Piece* test : find_in(parts.bodies, [](const Piece& one) {
             return one.is(Kind::binary, {">", ">="}) && number_of(one[1]) == 0 &&
                    bare(one[0]).is(Kind::binary, {"*"}) && bare(one[0])[0].is(Kind::binary, {"*"});
         })) {
        const Piece& product = bare((*test)[0]);
        const std::array signs = {code_of(product[0][0]), code_of(product[0][1]),
                                  code_of(product[1])};
        Strings pairs;
        for (size_t i = 0; i < signs.size(); ++i) {
            pairs.push_back(signs[i] + " * " + signs[(i + 1) % 3] + " " + std::string(test->text) +
                            " 0");
        }
        guesser.add("signs_multiplied", kOfInsideTest)
            .mark(product)
            .replace(*test, join(pairs, " && "));
    }
}

void reversed_signs(const Function& test, Guesser& guesser) {
    const Pieces signs = find_in(test.body(), [](const Piece& one) {
        return one.is(Kind::binary, {"<", "<=", ">", ">="}) && number_of(one[1]) == 0;
    });
    if (!signs.empty()) {
        Draft draft = guesser.add("signs_reversed", {"inside.", "coverage.nothing_drawn"});
        for (const Piece* sign : signs) {
            draft.mark(*sign).replace(*sign, reversed(*sign));
        }
    }
}

const Piece& lower_side(const Counting& loop) {
    return *(loop.goes_up() ? loop.start : loop.limit);
}

const Piece& upper_side(const Counting& loop) {
    return *(loop.goes_up() ? loop.limit : loop.start);
}

/// What `std::min(width, ...)` holds to the screen. One more there cannot lead off it.
const Piece* clamped_within(const Piece& limit) {
    for (const Piece* call :
         find_in(origins_of(limit), [](const Piece& one) { return one.is(Kind::call, {"min"}); })) {
        if (call->children.size() == 3 &&
            is_screen_size((*call)[1]) != is_screen_size((*call)[2])) {
            return call->children[is_screen_size((*call)[1]) ? 2 : 1];
        }
    }
    return nullptr;
}

void short_loops(const Parts& parts, Guesser& guesser) {
    for (const Counting& loop : parts.box_loops) {
        if (!is_one_of(loop.test->text, {"<", ">"})) {
            continue;
        }
        Draft draft = guesser.add("loops_stop_short", kOfBox).mark(*loop.test);
        if (const Piece* clamped = loop.goes_up() ? clamped_within(*loop.limit) : nullptr) {
            draft.mark(*clamped).replace(*clamped, operand(*clamped) + " + 1");
        } else {
            draft.replace(*loop.test, code_of((*loop.test)[0]) + " " +
                                          std::string(loop.test->text) + "= " +
                                          code_of(*loop.limit));
        }
    }
}

void early_breaks(const Parts& parts, Guesser& guesser) {
    for (const Piece* jump :
         find_in(parts.bodies, [](const Piece& one) { return one.is(Kind::jump, {"break"}); })) {
        if (const Piece* loop = enclosing(*jump, Kind::loop);
            loop != nullptr && parts.leads_to_inside_call(*loop)) {
            guesser
                .add("break_for_continue", {"coverage.", "supersampling.wrong_samples", "depth."})
                .mark(*jump)
                .rewrite(*jump, "continue;");
        }
    }
}

void corners_left_out(const Parts& parts, Guesser& guesser) {
    Pieces sides;
    for (const Counting& loop : parts.box_loops) {
        append(sides, origins_of(*loop.start));
        append(sides, origins_of(*loop.limit));
    }
    for (const Counting& loop : parts.fixed_loops) {
        if (loop.test->text == "<" && number_of(*loop.limit) == 2 &&
            !parts.has_inside_call(*loop.loop) &&
            std::ranges::any_of(sides,
                                [&](const Piece* side) { return (*loop.loop)[3].holds(*side); })) {
            guesser.add("corner_left_out", kOfBox).mark(*loop.test).replace(*loop.limit, "3");
        }
    }
}

void rounded_inwards(const Parts& parts, Guesser& guesser) {
    Pieces guessed;
    const auto round = [&](const Piece& side, std::string_view wrong, const std::string& right) {
        for (const Piece* call : find_in(origins_of(side), [&](const Piece& one) {
                 return one.is(Kind::call, {wrong, "round", "roundf", "lround"}) &&
                        one.children.size() == 2;
             })) {
            if (!has(guessed, call)) {
                guessed.push_back(call);
                guesser.add("box_rounded_inwards", kOfBox)
                    .mark(*call)
                    .replace(*call, right + "(" + code_of((*call)[1]) + ")");
            }
        }
    };
    for (const Counting& loop : parts.box_loops) {
        round(lower_side(loop), "ceil", "std::floor");
        round(upper_side(loop), "round", "std::ceil");
        // A whole counter that runs down to a fraction stops above it.
        if (!loop.goes_up()) {
            guesser.add("box_rounded_inwards", kOfBox)
                .mark(*loop.test)
                .replace(*loop.limit, "std::floor(" + code_of(*loop.limit) + ")");
        }
    }
}

/// It is written into the student's function, and not kept in the kit where any answer could call
/// it.
std::string right_inside_test(const Function& test, const std::string& shift) {
    const Piece& triangle = *test.parameters.back();
    const std::string corners =
        std::string(triangle.text) + (triangle.type.text == "Triangle" ? ".v" : "");
    return fmt::format(
        "return [](double x, double y, const auto& v) {{ int sum = 0; for (int i : {{0, 1, 2}}) {{ "
        "const float *a = v[i].data(), *b = v[(i + 1) % 3].data(); "
        "sum += (b[0] - a[0]) * (y - a[1]) >= (b[1] - a[1]) * (x - a[0]); }} "
        "return sum % 3 == 0; }}({0}{2}, {1}{2}, {3});",
        test.parameters[0]->text, test.parameters[1]->text, shift, corners);
}

void whole_inside_test(const Parts& parts, Guesser& guesser) {
    for (const Function* test : parts.inside_tests) {
        if (test->parameters.size() != 3 ||
            !is_one_of(test->parameters[0]->type.text, {"int", "float", "double"}) ||
            !is_one_of(test->parameters[2]->type.text,
                       {"Vector3f", "Vector4f", "Triangle", "array"}) ||
            test->body().children.empty()) {
            continue;
        }
        // It takes the point as the student's own test does.
        const bool adds_half =
            has_within(test->body(), [](const Piece& one) { return number_of(one) == 0.5; });
        Draft draft = guesser.add("inside_test_wrong", kOfInsideTest);
        draft.mark(*test, token_at(*test->source, test->definition->name_token()))
            .start_with(*test, "if (" + draft.is_on() + ") { " +
                                   right_inside_test(*test, adds_half ? " + 0.5" : "") + " }");
    }
}

void whole_sides(const Parts& parts, Guesser& guesser) {
    for (const Counting& loop : parts.box_loops) {
        for (const Piece* side : {&lower_side(loop), &upper_side(loop)}) {
            Draft draft = guesser.add("box_side_wrong", kOfBox, Role::cure);
            const std::string way = side == &lower_side(loop) ? "lowered(" : "raised(";
            draft.surround(*side, "rasterlab_probe::" + way + draft.is_on() + ", ", ")");
            // Where it is last worked out, and not the loop that only uses it.
            const Piece* root = root_of(bare(
                side->is(Kind::call, {"int", "floor", "ceil"}) ? *side->children.back() : *side));
            const Piece* variable = root != nullptr ? variable_of(*root) : nullptr;
            const Pieces values = variable != nullptr ? values_of(*variable) : Pieces();
            std::for_each(values.rbegin(), values.rend(),
                          [&](const Piece* value) { draft.mark(*value); });
            draft.mark(*side);
        }
    }
}

}  // namespace

void guess_at_inside_test(const Parts& parts, Guesser& guesser) {
    dot_products(parts, guesser);
    sign_products(parts, guesser);
    for (const Function* test : parts.inside_tests) {
        if (guesser.has_symptom(kOfInsideTest)) {
            reversed_signs(*test, guesser);
            guess_at_whole_numbers({&test->body()}, kOfInsideTest, guesser);
        }
    }
}

void guess_at_box(const Parts& parts, Guesser& guesser) {
    early_breaks(parts, guesser);
    corners_left_out(parts, guesser);
    short_loops(parts, guesser);
    rounded_inwards(parts, guesser);
}

void guess_at_whole_parts(const Parts& parts, Guesser& guesser) {
    if (guesser.has_symptom(kOfInsideTest)) {
        whole_inside_test(parts, guesser);
    }
    if (guesser.has_symptom(kOfBox)) {
        whole_sides(parts, guesser);
    }
}

}  // namespace rasterlab::assignment2
