// Slips in the depth test.
#include <fmt/format.h>

#include <algorithm>

#include "assignment2/causes/slips.hpp"
#include "common/support/strings.hpp"

namespace rasterlab::assignment2 {
namespace {

std::string negated(const Piece& value) {
    return value.is(Kind::unary, {"-"}) ? code_of(value[0]) : "-" + operand(value, true);
}

/// The assignments to the buffer that a test reads, within the loop that it is in.
Pieces stores_of(const DepthTest& test) {
    const Piece* loop = enclosing(*test.comparison, Kind::loop);
    return find_in(loop != nullptr ? *loop : test.comparison->home->body(), [&](const Piece& one) {
        if (!one.is(Kind::assignment, {"="})) {
            return false;
        }
        const Piece* alias = variable_of(one[0]);
        return is_element(one[0]) ? buffer_of(one[0]) == buffer_of(*test.element)
                                  : alias != nullptr && has(alias->children, test.element);
    });
}

Draft add_reversal(Guesser& guesser) {
    return guesser.add("depth_reversed", {"depth.far_wins"});
}

/// The course's `draw` scales z, as in `vert.z() = vert.z() * f1 + f2`.
void reverse_in_viewport(const Parts& parts, Guesser& guesser) {
    for (const Piece* scaling : find_in(parts.bodies, [](const Piece& one) {
             return one.is(Kind::assignment, {"="}) && one[0].is(Kind::call, {"z"});
         })) {
        for (const Piece* z : find_in((*scaling)[1], [&](const Piece& one) {
                 return code_of(one) == code_of((*scaling)[0]);
             })) {
            const Piece& with_sign = z->parent->is(Kind::unary, {"-"}) ? *z->parent : *z;
            if (with_sign.parent->is(Kind::binary, {"*"})) {
                add_reversal(guesser).mark(with_sign).replace(with_sign, negated(with_sign));
            }
        }
    }
}

void reverse_in_tests(const Parts& parts, Guesser& guesser) {
    for (const DepthTest& test : parts.depth_tests) {
        Draft draft =
            add_reversal(guesser).mark(*test.depth).replace(*test.depth, negated(*test.depth));
        for (const Piece* store : stores_of(test)) {
            if (code_of((*store)[1]) == code_of(*test.depth)) {
                draft.replace((*store)[1], negated(*test.depth));
            }
        }
    }
}

/// The first statement that runs only if the test passes, if it is one of a block's.
const Piece* first_after_passing(const DepthTest& test) {
    const Piece* branch = enclosing(*test.comparison, Kind::branch);
    if (branch == nullptr || !(*branch)[0].holds(*test.comparison)) {
        return nullptr;
    }
    if (has_within((*branch)[1],
                   [](const Piece& one) { return one.is(Kind::jump, {"continue"}); })) {
        const Pieces& siblings = branch->parent->children;
        const auto next = std::ranges::find(siblings, branch) + 1;
        return branch->parent->kind == Kind::block && next != siblings.end() ? *next : nullptr;
    }
    const Piece& then = (*branch)[1];
    return then.kind == Kind::block && then.children.empty() ? nullptr
           : then.kind == Kind::block                        ? &then[0]
                                                             : &then;
}

/// Whether the test is the only use of its buffer, from the outermost loop around it inwards.
bool is_only_use(const DepthTest& test, const Parts& parts) {
    const Piece* outermost = test.comparison;
    while (const Piece* loop = enclosing(*outermost, Kind::loop)) {
        outermost = loop;
    }
    return outermost != test.comparison && test.comparison->holds(*test.element) &&
           find_in(parts.with_helpers({outermost}), [&](const Piece& one) {
               return one.kind == Kind::name && one.text == buffer_of(*test.element);
           }).size() == 1;
}

void wrong_stores(const Parts& parts, Guesser& guesser) {
    for (const DepthTest& test : parts.depth_tests) {
        const Piece* first = first_after_passing(test);
        if (first == nullptr || !stores_of(test).empty()) {
            continue;
        }
        const std::string store = code_of(*test.element) + " = " + code_of(*test.depth) + ";";
        Draft draft =
            guesser.add("depth_not_stored", {"depth.order_decides"}).mark(*test.comparison);
        if (first->parent->kind == Kind::block) {
            draft.insert_before(*first, store);
        } else {
            draft.rewrite(*first, "{ " + store + " " + code_of(*first) + " }");
        }
    }
    for (const DepthTest& test : parts.depth_tests) {
        if (is_only_use(test, parts)) {
            Draft draft =
                guesser.add("depth_not_stored", {"depth.order_decides.last"}, Role::shown_to_run);
            draft.mark(*test.comparison)
                .surround(*test.comparison, "(" + draft.is_on() + ", ", ")");
        }
    }
    for (const DepthTest& test : parts.depth_tests) {
        for (const Piece* store : stores_of(test)) {
            if (code_of(bare((*store)[1])) != code_of(bare(*test.depth)) &&
                guesser.has_symptom(kOfDepth)) {
                // Either of them may be the one that was meant.
                for (const auto& [wrong, meant] : {std::pair(store->children[1], test.depth),
                                                   {test.depth, store->children[1]}}) {
                    guesser.add("other_depth_stored", kOfDepth)
                        .mark((*store)[1])
                        .mark(*test.depth)
                        .replace(*wrong, code_of(*meant));
                }
            }
        }
    }
}

void zero_buffers(const Parts& parts, Guesser& guesser) {
    const Strings symptoms = {"coverage.nothing_drawn"};
    for (const DepthTest& test :
         guesser.has_symptom(symptoms) ? parts.depth_tests : std::vector<DepthTest>()) {
        if (test.comparison->holds(*test.element)) {
            Draft draft = guesser.add("depth_starts_at_zero", symptoms);
            draft.mark(*test.element)
                .surround(*test.element, "rasterlab_probe::far_if_zero(" + draft.is_on() + ", ",
                          ")");
        }
    }
}

void missing_braces(const Parts& parts, Guesser& guesser) {
    for (const DepthTest& test : parts.depth_tests) {
        const Piece* branch = enclosing(*test.comparison, Kind::branch);
        if (branch == nullptr || branch->children.size() != 2 ||
            (*branch)[1].kind != Kind::action || branch->parent->kind != Kind::block ||
            branch->parent->children.back() == branch) {
            continue;
        }
        const Piece& next = **(std::ranges::find(branch->parent->children, branch) + 1);
        if (has(parts.colour_writes, &next, &ColourWrite::statement)) {
            guesser.add("braces_missing", {"depth.order_decides"})
                .mark(*test.comparison)
                .mark(next)
                .rewrite((*branch)[1], "{ " + code_of((*branch)[1]) + " " + code_of(next) + " }")
                .rewrite(next, "");
        }
    }
}

void backward_comparisons(const Parts& parts, Guesser& guesser) {
    for (const DepthTest& test : parts.depth_tests) {
        guesser.add("depth_compared_backwards", {"coverage.nothing_drawn", "depth.order_decides"})
            .mark(*test.comparison)
            .replace(*test.comparison, reversed(*test.comparison));
    }
}

/// All that decides whether the piece runs, and with which values.
Pieces influences_on(const Piece& piece, const Parts& parts) {
    Pieces found = {&piece};
    const auto add = [&](const Pieces& more) {
        std::ranges::copy_if(more, std::back_inserter(found),
                             [&](const Piece* one) { return !has(found, one); });
    };
    for (size_t i = 0; i < found.size(); ++i) {
        add(guards_of(*found[i]));
        for (const Piece* name :
             find_in(*found[i], [](const Piece& one) { return variable_of(one) != nullptr; })) {
            add(variable_of(*name)->children);
            add(changes_to(*variable_of(*name)));
            // A helper may set it through a reference.
            add(find_in(piece.home->body(), [&](const Piece& one) {
                return one.kind == Kind::call && one.parent->kind == Kind::action &&
                       !piece.holds(one) && !is_named_like(one, {"pixel"}) &&
                       std::ranges::any_of(one.children, [&](const Piece* given) {
                           return variable_of(*given) == variable_of(*name);
                       });
            }));
        }
    }
    return parts.with_helpers(found);
}

void untested_writes(const Parts& parts, Guesser& guesser) {
    const auto may_be_depth = [](const Piece& one) {
        return (is_element(one) && !is_picture(one)) ||
               (one.kind == Kind::name && variable_of(one) == nullptr &&
                names_depths(loose_name(one.text)));
    };
    for (const ColourWrite& write : parts.colour_writes) {
        // Outside a loop, it may be in a helper that is called only after a test.
        if (enclosing(*write.statement, Kind::loop) != nullptr &&
            parts.has_inside_call(write.statement->home->body()) &&
            find_in(influences_on(*write.statement, parts), may_be_depth).empty()) {
            guesser
                .add("depth_not_tested", {"depth.order_decides.last", "depth.order_decides.blend"},
                     Role::shown_to_run)
                .mark(*write.statement)
                .notice(*write.statement);
        }
    }
}

bool varies_by_pixel(const Piece& depth, const Parts& parts) {
    const Pieces counters = parts.box_counters();
    return !find_in(origins_of(depth), [&](const Piece& one) {
                return has(counters, variable_of(one));
            }).empty();
}

void constant_depths(const Parts& parts, Guesser& guesser) {
    for (const DepthTest& test : parts.depth_tests) {
        const bool is_in_box = std::ranges::any_of(
            parts.box_loops, [&](const Counting& loop) { return loop.loop->holds(*test.depth); });
        if (is_in_box && !varies_by_pixel(*test.depth, parts)) {
            Draft draft =
                guesser.add("one_depth_for_all", {"depth.not_interpolated"}, Role::shown_to_run);
            draft.mark(resolved(*test.depth))
                .mark(*test.depth)
                .surround(*test.comparison, "(" + draft.is_on() + ", ", ")");
        }
    }
}

/// Of the plane through the corners. It is written into the student's function, and not kept in the
/// kit where any answer could call it.
std::string right_depth(const Pieces& point) {
    const Piece* variable = variable_of(*point[2]);
    return fmt::format(
        "[](double x, double y, const auto& v) {{ double z = 0, area = 0; for (int i : {{0, 1, "
        "2}}) {{ "
        "const float *a = v[(i + 1) % 3].data(), *b = v[(i + 2) % 3].data(); "
        "const double part = (b[0] - a[0]) * (y - a[1]) - (b[1] - a[1]) * (x - a[0]); "
        "z += part * v[i].data()[2]; area += part; }} return float(z / area); }}({}, {}, {}{})",
        code_of(*point[0]), code_of(*point[1]), code_of(*point[2]),
        variable != nullptr && variable->type.text == "Triangle" ? ".v" : "");
}

}  // namespace

void guess_at_whole_depth(const Parts& parts, Guesser& guesser) {
    const Strings symptoms = {"depth.wrong", "depth.not_interpolated"};
    for (const DepthTest& test :
         guesser.has_symptom(symptoms) ? parts.depth_tests : std::vector<DepthTest>()) {
        const Piece* loop = enclosing(*test.comparison, Kind::loop);
        const auto call = std::ranges::find_if(parts.inside_calls, [&](const Piece* one) {
            return enclosing(*one, Kind::loop) == loop && one->home == test.depth->home &&
                   parts.point_given_to(*one).size() == 3;
        });
        if (call == parts.inside_calls.end() || !varies_by_pixel(*test.depth, parts)) {
            continue;
        }
        Draft draft = guesser.add("depth_value_wrong", symptoms);
        const Piece& value = test.depth->is(Kind::unary, {"-"}) ? (*test.depth)[0] : *test.depth;
        const Piece* variable = variable_of(value);
        for (const Piece* source : variable != nullptr ? values_of(*variable) : Pieces()) {
            draft.mark(*source);
        }
        draft.mark(value);
        const std::string start = "(" + draft.is_on() + " ? " + (&value == test.depth ? "" : "-") +
                                  right_depth(parts.point_given_to(**call)) + " : (";
        draft.surround(*test.depth, start, "))");
        for (const Piece* store : stores_of(test)) {
            draft.surround((*store)[1], start, "))");
        }
    }
}

void guess_at_depth_sign(const Parts& parts, Guesser& guesser) {
    reverse_in_viewport(parts, guesser);
    reverse_in_tests(parts, guesser);
}

void guess_at_depth(const Parts& parts, Guesser& guesser) {
    wrong_stores(parts, guesser);
    missing_braces(parts, guesser);
    zero_buffers(parts, guesser);
    backward_comparisons(parts, guesser);
    if (guesser.has_symptom(kOfDepth)) {
        Pieces depths;
        for (const DepthTest& test : parts.depth_tests) {
            depths.push_back(test.depth);
        }
        guess_at_whole_numbers(depths, kOfDepth, guesser);
    }
    if (guesser.has_symptom({"depth."})) {
        untested_writes(parts, guesser);
        constant_depths(parts, guesser);
    }
}

}  // namespace rasterlab::assignment2
