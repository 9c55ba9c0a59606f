// Slips in where a pixel's samples are taken.
#include <algorithm>
#include <set>

#include "assignment2/causes/slips.hpp"
#include "common/grader/source/directives.hpp"
#include "common/support/strings.hpp"

namespace rasterlab::assignment2 {
namespace {

const Strings kOfLostFractions = kOfSamples + Strings{"supersampling.missing"};

bool is_name(const Piece& piece) {
    return piece.kind == Kind::name;
}

/// As a float, it would not compile or would count otherwise.
bool needs_to_be_whole(const Piece& variable) {
    const Pieces changes = changes_to(variable);
    return variable.text.empty() ||
           std::ranges::any_of(changes, [](const Piece* change) { return change->text != "="; }) ||
           has_within(variable.home->body(), [&](const Piece& one) {
               const bool is_use = one.text == variable.text && variable_of(one) == &variable;
               const Piece* index = enclosing(one, Kind::index);
               return is_use && (one.parent->kind == Kind::index ||
                                 one.parent->is(Kind::binary, {"%", "/", "&", "|", "^"}) ||
                                 (index != nullptr && enclosing(one, Kind::call) == nullptr));
           });
}

void int_parameters(const Parts& parts, Guesser& guesser) {
    for (const Function* test : parts.inside_tests) {
        const size_t place = place_of_point(*test);
        const Pieces point = {test->parameters[place], test->parameters[place + 1]};
        if (std::ranges::any_of(point, [](const Piece* one) {
                return one->type.text != "int" || needs_to_be_whole(*one);
            })) {
            continue;
        }
        Draft draft =
            guesser.add("int_parameters", kOfLostFractions, Role::enabler).make_float(point);
        // Its declarations must agree.
        for (int file = 0; file < static_cast<int>(guesser.sources.size()); ++file) {
            const Source& source = *guesser.sources[file];
            for (const Mention& mention : mentions_of(source, test->definition->name)) {
                const bool is_another =
                    mention.arguments.size() == test->parameters.size() &&
                    !has(source.definitions, mention.token, &Definition::name_token);
                for (size_t i = place; i < place + 2 && is_another; ++i) {
                    if (const std::optional<Spelled> type =
                            parameter_type(source, mention.arguments[i]);
                        type && type->text == "int") {
                        draft.guess().cause.fix.push_back(
                            {{file, type->begin, type->end}, "float"});
                        draft.guess().wraps.push_back(
                            {{file, type->begin, type->end}, "float", "", true});
                    }
                }
            }
        }
    }
}

void dropped_fractions(const Parts& parts, const Pieces& coordinates, Guesser& guesser) {
    Pieces casts;
    Pieces uses;
    for (const Piece* coordinate : coordinates) {
        if (coordinate->is(Kind::call, {"int"}) && coordinate->children.size() == 2) {
            casts.push_back(coordinate);
        }
    }
    for (const Piece* call : parts.inside_calls) {
        const Pieces point = parts.point_given_to(*call);
        append(uses, {point[0], point[1]});
    }
    if (!casts.empty()) {
        Draft draft = guesser.add("fraction_dropped", kOfLostFractions, Role::enabler);
        for (const Piece* cast : casts) {
            draft.mark(*cast).replace(*cast, code_of((*cast)[1]));
        }
    }
    guess_at_whole_numbers(uses, kOfLostFractions, guesser);
}

/// As in `i / 2`, where a half was meant. Types are not known here, so the trial decides.
void whole_divisions(const Parts& parts, const Pieces& coordinates, Guesser& guesser) {
    Pieces origins;
    for (const Piece* coordinate : coordinates) {
        append(origins, origins_of(*coordinate, parts.box_counters()));
    }
    const Pieces divisions = find_in(origins, [](const Piece& one) {
        return one.is(Kind::binary, {"/"}) && one.parent->is(Kind::binary, {"+", "-"}) &&
               !contains(code_of(one), ".") && !contains(code_of(one), "float");
    });
    if (!divisions.empty()) {
        Draft draft = guesser.add("integer_division", kOfLostFractions, Role::enabler);
        for (const Piece* division : divisions) {
            draft.mark(*division).replace(*division, "1.0f * " + code_of(*division));
        }
    }
}

void loops_from_fractions(const Parts& parts, Guesser& guesser) {
    for (const Counting& loop : parts.box_loops) {
        if (is_one_of(loop.counter->type.text, {"float", "double", "auto"}) &&
            !loop.start->is(Kind::call, {"floor", "int"})) {
            guesser
                .add("loop_from_fraction", {"coverage.wrong.", "supersampling.wrong_samples"},
                     Role::enabler)
                .mark(*loop.start)
                .replace(*loop.start, "std::floor(" + code_of(*loop.start) + ")");
        }
    }
}

void half_pixel_twice(const Parts& parts, Guesser& guesser) {
    for (const Function* test : parts.inside_tests) {
        const Pieces halves = find_in(test->body(), [](const Piece& one) {
            const bool adds = one.is(Kind::binary, {"+"}) || (one.is(Kind::assignment, {"+="}) &&
                                                              one.parent->kind == Kind::action);
            const Piece* point = adds ? variable_of(bare(one[0])) : nullptr;
            return point != nullptr && point->parent == nullptr && number_of(one[1]) == 0.5;
        });
        if (halves.empty()) {
            continue;
        }
        Draft draft = guesser.add("half_pixel_twice", kOfSamples + Strings{"inside.wrong"});
        for (const Piece* half : halves) {
            draft.mark(*half);
            if (half->kind == Kind::binary) {
                draft.replace(*half, code_of((*half)[0]));
            } else {
                draft.rewrite(*half->parent, half->parent->parent->kind == Kind::block ? "" : ";");
            }
        }
    }
}

/// A number that is added to a coordinate, or is in a table of such.
struct Offset {
    /// With its minus sign, which may be that of a subtraction.
    const Piece* piece;
    double value;
    const Piece* digits;
};

std::vector<Offset> offsets_in(const Pieces& origins) {
    std::vector<Offset> offsets;
    for (const Piece* digits :
         find_in(origins, [](const Piece& one) { return one.kind == Kind::number; })) {
        const Piece* piece = digits->parent->is(Kind::unary, {"-"}) ? digits->parent : digits;
        const Piece& user = *piece->parent;
        const bool is_fraction = contains(digits->text, ".");
        const bool is_third = user.kind != Kind::choice &&
                              user.children.size() == (user.kind == Kind::call ? 4U : 3U) &&
                              user.children.back() == piece;
        if (user.is(Kind::binary, {"-"}) && user.children[1] == piece && is_fraction) {
            offsets.push_back({&user, -*number_of(*piece), digits});
        } else if (!is_third &&
                   (user.kind == Kind::list ||
                    (is_fraction && !user.is(Kind::binary, {"*", "/"}) && user.text != "+="))) {
            offsets.push_back({piece, *number_of(*piece), digits});
        }
    }
    return offsets;
}

/// Spelled with the suffix of the number that it replaces.
std::string literal(double value, const Piece& like) {
    const bool is_double =
        contains(like.text, ".") && !contains("fF", like.text.substr(like.text.size() - 1));
    return short_number(value) + (value == static_cast<int>(value) ? ".0" : "") +
           (is_double ? "" : "f");
}

const std::set<double> kQuarterOffsets = {0.25, 0.75};

std::set<double> values_of(const std::vector<Offset>& offsets) {
    std::set<double> values;
    for (const Offset& offset : offsets) {
        values.insert(offset.value);
    }
    return values;
}

/// Two values are the lower and the upper sample's, whatever they are.
void offsets_to_quarters(const std::vector<Offset>& offsets, Guesser& guesser) {
    const std::set<double> values = values_of(offsets);
    if (values.size() != 2 || values == kQuarterOffsets) {
        return;
    }
    Draft draft = guesser.add("sample_offsets", kOfSamples);
    for (const auto& [piece, value, digits] : offsets) {
        if (const double due = value == *values.begin() ? 0.25 : 0.75; due != value) {
            const std::string start =
                piece->kind == Kind::binary ? code_of((*piece)[0]) + " + " : "";
            draft.mark(*digits).replace(*piece, start + literal(due, *digits));
        }
    }
}

/// In a table of quarters, one is written for the other.
void repeated_samples(const std::vector<Offset>& offsets, Guesser& guesser) {
    for (const auto& [piece, value, digits] : offsets) {
        if (offsets.size() >= 8 && piece == digits && values_of(offsets) == kQuarterOffsets) {
            guesser.add("sample_repeated", {"supersampling.wrong_samples"}, Role::long_shot)
                .mark(*digits)
                .replace(*digits, literal(1 - value, *digits));
        }
    }
}

std::string shifted(const Piece& coordinate, double shift) {
    std::string start = operand(coordinate);
    const Piece* like = nullptr;
    if (coordinate.is(Kind::binary, {"+", "-"}) && coordinate[1].kind == Kind::number) {
        start = code_of(coordinate[0]);
        like = &coordinate[1];
        shift += *number_of(*like) * (coordinate.text == "+" ? 1 : -1);
    }
    const std::string size =
        literal(std::abs(shift), like != nullptr ? *like : Piece{Kind::number, "1"});
    return shift == 0 ? start : start + (shift > 0 ? " + " : " - ") + size;
}

void shift_samples(Draft draft, const Pieces& coordinates, const std::vector<Offset>& offsets,
                   double shift) {
    for (const Piece* coordinate : coordinates) {
        draft.mark(*coordinate).replace(*coordinate, shifted(*coordinate, shift));
    }
    for (const Offset& offset : offsets) {
        draft.mark(*offset.digits);
    }
}

/// Where the code starts that runs along with the piece. A function may take single samples and
/// many, in two loops or on two sides of an `if` or an `#if`, and only one may be wrong.
size_t start_of_way(const Piece& piece, const Parts& parts) {
    size_t start = last_directive_before(*piece.home->source, piece.begin);
    const Counting* box =
        first_where(parts.box_loops, [&](const Counting& one) { return one.loop->holds(piece); });
    const Piece* outermost = box != nullptr ? box->loop : &piece.home->body();
    for (const Piece* part = &piece; part != outermost; part = part->parent) {
        const Pieces& sides = part->parent->children;
        if (part->parent->kind == Kind::branch && sides.size() == 3 && part != sides[0]) {
            start = std::max(start, part->begin);
        }
    }
    return std::max(start, outermost->begin);
}

std::vector<Pieces> by_way(const Parts& parts, const Pieces& coordinates) {
    std::vector<Pieces> groups;
    for (const Piece* coordinate : coordinates) {
        const auto same = std::ranges::find_if(groups, [&](const Pieces& group) {
            return group[0]->home == coordinate->home &&
                   start_of_way(*group[0], parts) == start_of_way(*coordinate, parts);
        });
        (same != groups.end() ? *same : groups.emplace_back()).push_back(coordinate);
    }
    return groups;
}

void misplaced_samples(const Parts& parts, const Pieces& all, Guesser& guesser) {
    const std::vector<Pieces> groups = by_way(parts, all);
    const auto offsets_of = [&](const Pieces& coordinates) {
        Pieces origins;
        for (const Piece* coordinate : coordinates) {
            append(origins, origins_of(*coordinate, parts.box_counters()));
        }
        return offsets_in(origins);
    };
    for (const Pieces& coordinates : groups) {
        if (offsets_of(coordinates).empty()) {
            shift_samples(guesser.add("half_pixel_missing",
                                      {"coverage.corner_sampling", "coverage.wrong.edges"}),
                          coordinates, {}, 0.5);
        }
    }
    for (const Pieces& coordinates : groups) {
        offsets_to_quarters(offsets_of(coordinates), guesser);
    }
    for (const Pieces& coordinates : groups) {
        if (guesser.has_symptom({"supersampling.wrong_samples"})) {
            repeated_samples(offsets_of(coordinates), guesser);
        }
    }
    for (const Pieces& coordinates : groups) {
        if (values_of(offsets_of(coordinates)) == kQuarterOffsets) {
            continue;
        }
        for (const double shift : {0.25, 0.5, -0.5, -0.25, 0.125}) {
            shift_samples(guesser.add("sample_offsets",
                                      {"supersampling.wrong_samples", "coverage.wrong.shifted",
                                       "coverage.corner_sampling"}),
                          coordinates, offsets_of(coordinates), shift);
        }
    }
}

void miscounted_samples(const Parts& parts, Guesser& guesser) {
    for (const Counting& loop : parts.fixed_loops) {
        if (loop.test->text == "<=" && number_of(*loop.start) == 0) {
            guesser.add("extra_sample", kOfSamples + kOfDepth)
                .mark(*loop.test)
                .replace(*loop.test, code_of((*loop.test)[0]) + " < " + code_of(*loop.limit));
        }
    }
    for (const Counting& loop : parts.fixed_loops) {
        if (loop.test->text == "<" && number_of(*loop.limit) == 3 &&
            (parts.has_inside_call(*loop.loop) || has_within(*loop.loop, is_element))) {
            guesser.add("sample_left_out", {"supersampling.wrong_samples", "coverage.wrong_colour"})
                .mark(*loop.test)
                .replace(*loop.limit, "4");
        }
    }
}

void switched_off(const Parts& parts, Guesser& guesser) {
    for (const Piece* branch :
         find_in(parts.bodies, [](const Piece& one) { return one.kind == Kind::branch; })) {
        const Piece& flag = (*branch)[0];
        if (flag.kind != Kind::call &&
            is_named_like(flag, {"msaa", "ssaa", "supersampl", "antiali"}) &&
            parts.leads_to_inside_call((*branch)[1])) {
            // The switch is asked about only if the flag is off.
            Draft draft = guesser.add("supersampling_switched_off", {"supersampling.missing"},
                                      Role::shown_to_run);
            draft.mark(flag).surround(flag, "", " || " + draft.is_on());
        }
    }
}

}  // namespace

void guess_at_whole_numbers(const Pieces& pieces, const Strings& meant_for, Guesser& guesser) {
    Pieces declarations;
    for (const Piece* name : find_in(pieces, is_name)) {
        const Piece* variable = variable_of(*name);
        const Piece* declaration = variable != nullptr ? variable->parent : nullptr;
        if (declaration == nullptr || variable->type.text != "int" ||
            has(declarations, declaration) || declaration->parent->kind == Kind::loop) {
            continue;
        }
        declarations.push_back(declaration);
        if (std::ranges::none_of(declaration->children,
                                 [](const Piece* one) { return needs_to_be_whole(*one); })) {
            guesser.add("fraction_dropped", meant_for, Role::enabler)
                .make_float(declaration->children);
        }
    }
}

void guess_at_samples(const Parts& parts, Guesser& guesser) {
    const Pieces coordinates = parts.sample_coordinates();
    int_parameters(parts, guesser);
    dropped_fractions(parts, coordinates, guesser);
    whole_divisions(parts, coordinates, guesser);
    loops_from_fractions(parts, guesser);
    half_pixel_twice(parts, guesser);
    misplaced_samples(parts, coordinates, guesser);
    miscounted_samples(parts, guesser);
    switched_off(parts, guesser);
}

}  // namespace rasterlab::assignment2
