#include "assignment2/causes/parts.hpp"

#include <algorithm>

#include "common/grader/source/reach.hpp"
#include "common/support/strings.hpp"

namespace rasterlab::assignment2 {
namespace {

bool names_inside_test(std::string_view name) {
    const std::string loose = loose_name(name);
    return contains(loose, "inside") || contains(loose, "intri") || loose.starts_with("contain");
}

std::optional<Counting> counting_of(const Piece& loop) {
    const Pieces starts = find_in(loop[0], [](const Piece& one) {
        return one.is(Kind::assignment, {"="}) ||
               (one.kind == Kind::variable && one.children.size() == 1);
    });
    if (starts.size() != 1 || loop[2].kind == Kind::other) {
        return std::nullopt;
    }
    const Piece* counter =
        starts[0]->kind == Kind::variable ? starts[0] : variable_of((*starts[0])[0]);
    const Pieces tests = find_in(loop[1], [&](const Piece& one) {
        return one.is(Kind::binary, {"<", "<=", ">", ">="}) && variable_of(bare(one[0])) == counter;
    });
    if (counter == nullptr || tests.empty()) {
        return std::nullopt;
    }
    return Counting{&loop, counter, starts[0]->children.back(), tests[0], tests[0]->children[1]};
}

std::optional<DepthTest> depth_test_of(const Piece& comparison) {
    for (const size_t side : {0, 1}) {
        const Piece& element = bare(resolved(comparison[side]));
        const Piece& depth = comparison[1 - side];
        // A reference to the element is given a second value when the depth is stored.
        const Piece* alias = variable_of(element);
        const Piece& meant =
            alias != nullptr && alias->children.size() == 1 ? (*alias)[0] : element;
        if (is_element(meant) && !number_of(depth)) {
            return DepthTest{&comparison, &depth, &meant};
        }
    }
    return std::nullopt;
}

std::optional<ColourWrite> colour_write_of(const Piece& statement, const Parts& parts) {
    const auto is_to_picture = [](const Piece& one) {
        return one.is(Kind::assignment, {"=", "+="}) && is_element(one[0]) && is_picture(one[0]);
    };
    const Piece& action = statement[0];
    if (is_to_picture(action)) {
        // A setter's own line says nothing of the colour.
        const Piece* given = variable_of(action[1]);
        return given != nullptr && given->parent == nullptr
                   ? std::nullopt
                   : std::optional(ColourWrite{&statement, &action[1], action.text == "+="});
    }
    if (action.kind != Kind::call || action.children.size() < 3 ||
        !is_named_like(action, {"pixel"})) {
        return std::nullopt;
    }
    for (const auto& function : parts.functions) {
        if (const Pieces writes = find_in(function->body(), is_to_picture);
            function->definition->name == action.text && !writes.empty()) {
            return ColourWrite{&statement, action.children.back(), writes[0]->text == "+="};
        }
    }
    return std::nullopt;
}

void add_part(const Piece& piece, Parts& parts) {
    if (piece.kind == Kind::call && names_inside_test(piece.text) && piece.children.size() > 2) {
        parts.inside_calls.push_back(&piece);
    } else if (piece.kind == Kind::loop) {
        if (const std::optional<Counting> counting = counting_of(piece)) {
            (number_of(*counting->start) ? parts.fixed_loops : parts.box_loops)
                .push_back(*counting);
        }
    } else if (piece.is(Kind::binary, {"<", "<=", ">", ">="})) {
        if (const std::optional<DepthTest> test = depth_test_of(piece)) {
            parts.depth_tests.push_back(*test);
        }
    } else if (piece.kind == Kind::action && !piece.children.empty()) {
        if (const std::optional<ColourWrite> write = colour_write_of(piece, parts)) {
            parts.colour_writes.push_back(*write);
        }
    }
}

}  // namespace

bool is_named_like(const Piece& piece, std::initializer_list<std::string_view> words) {
    const std::string name = loose_name(piece.text);
    return std::ranges::any_of(words, [&](std::string_view word) { return contains(name, word); });
}

size_t place_of_point(const Function& test) {
    const auto is_number = [](const Piece* one) {
        return is_one_of(one->type.text, {"int", "float", "double"});
    };
    const auto first = std::ranges::adjacent_find(
        test.parameters,
        [&](const Piece* x, const Piece* y) { return is_number(x) && is_number(y); });
    return first == test.parameters.end() ? 0 : first - test.parameters.begin();
}

bool is_screen_size(const Piece& piece) {
    return bare(piece).kind != Kind::call &&
           (is_named_like(bare(piece), {"width", "height"}) || number_of(piece) == 700);
}

bool is_element(const Piece& piece) {
    if (piece.kind == Kind::call && piece.children.size() == 3) {
        return piece[0].is(Kind::member, {"color", "depth", "sample_color", "sample_depth"});
    }
    const Piece* root = piece.kind == Kind::index ? root_of(piece) : nullptr;
    const bool is_whole = piece.parent == nullptr || piece.parent->kind != Kind::index ||
                          piece.parent->children[0] != &piece;
    return root != nullptr && is_whole && variable_of(*root) == nullptr;
}

std::string buffer_of(const Piece& element) {
    return std::string(element.kind == Kind::call ? element.text : root_of(element)->text);
}

bool is_picture(const Piece& element) {
    // The handout's `frame.color(x, y)`, and not a triangle's `color[0]`.
    const std::string name = loose_name(buffer_of(element));
    return element.kind == Kind::call ? name == "color"
                                      : is_one_of(name, {"framebuf", "framebuffer"});
}

bool is_own_colour(const Piece& piece) {
    if (piece.kind == Kind::call) {
        return loose_name(piece.text) == "getcolor" && piece.children.size() == 1;
    }
    return piece.is(Kind::member, {"color"}) && !is_element(*piece.parent);
}

Pieces Parts::box_counters() const {
    Pieces counters;
    for (const Counting& loop : box_loops) {
        counters.push_back(loop.counter);
    }
    return counters;
}

Pieces Parts::point_given_to(const Piece& call) const {
    const auto test = std::ranges::find_if(inside_tests, [&](const Function* one) {
        return one->definition->name == call.text &&
               one->parameters.size() + 1 == call.children.size();
    });
    const size_t place = test == inside_tests.end() ? 0 : place_of_point(**test);
    return {call.children.begin() + 1 + static_cast<long>(place), call.children.end()};
}

bool Parts::has_inside_call(const Piece& piece) const {
    return std::ranges::any_of(inside_calls, [&](const Piece* call) { return piece.holds(*call); });
}

bool Parts::leads_to_inside_call(const Piece& piece) const {
    return std::ranges::any_of(with_helpers({&piece}),
                               [&](const Piece* one) { return has_inside_call(*one); });
}

Pieces Parts::origins_with_callers(const Piece& piece) const {
    Pieces origins = origins_of(piece, box_counters());
    const Pieces& parameters = piece.home->parameters;
    const Pieces uses =
        find_in(origins, [&](const Piece& one) { return has(parameters, variable_of(one)); });
    for (const Piece* call : find_in(bodies, [&](const Piece& one) {
             return one.is(Kind::call, {piece.home->definition->name}) &&
                    one.children.size() == parameters.size() + 1;
         })) {
        for (const Piece* use : uses) {
            const auto place =
                std::ranges::find(parameters, variable_of(*use)) - parameters.begin();
            append(origins, origins_of((*call)[place + 1], box_counters()));
        }
    }
    return origins;
}

Pieces Parts::sample_coordinates() const {
    const Pieces counters = box_counters();
    const auto is_counter = [&](const Piece& one) { return has(counters, variable_of(one)); };
    Pieces coordinates;
    for (const Piece* call : inside_calls) {
        // The point may be one vector, which is made in the call or before it.
        Pieces given = point_given_to(*call);
        const Piece& first = resolved(*given[0]);
        const Piece* variable = variable_of(bare(first));
        if (first.kind == Kind::call && first.text.starts_with("Vector")) {
            given.assign(first.children.begin() + 1, first.children.end());
        } else if (variable != nullptr && variable->type.text.starts_with("Vector")) {
            given = values_of(*variable);
        }
        for (size_t i = 0; i < std::min<size_t>(given.size(), 2); ++i) {
            const Piece& source = resolved(*given[i]);
            const Piece* coordinate =
                is_counter(bare(*given[i])) || source.kind == Kind::name ? given[i] : &source;
            if (!has(coordinates, coordinate)) {
                coordinates.push_back(coordinate);
            }
        }
    }
    for (const Counting& loop : box_loops) {
        // The test is written out in the loop, or has a name that does not say what it is.
        append(coordinates,
               has_inside_call(*loop.loop) ? Pieces() : find_in(*loop.loop, [&](const Piece& one) {
                   return one.parent->kind == Kind::variable &&
                          is_one_of(one.parent->type.text, {"float", "double"}) &&
                          one.parent != loop.counter && find_in(one, is_counter).size() == 1 &&
                          variable_of(*find_in(one, is_counter)[0]) == loop.counter;
               }));
    }
    return coordinates;
}

Pieces Parts::with_helpers(Pieces pieces) const {
    for (size_t i = 0; i < pieces.size(); ++i) {
        for (const auto& function : functions) {
            const auto calls_it = [&](const Piece& one) {
                return one.is(Kind::call, {function->definition->name});
            };
            if (!has(pieces, &function->body()) && has_within(*pieces[i], calls_it)) {
                pieces.push_back(&function->body());
            }
        }
    }
    return pieces;
}

Parts parts_of(const Sources& sources) {
    const Reach of_projection = reach_from({"get_projection_matrix"}, sources);
    Parts parts;
    for (const Source* source : sources) {
        const bool is_of_fill = !mentions_of(*source, [](const std::string& name) {
                                     return names_inside_test(name) || name == "rasterizetriangle";
                                 }).empty();
        for (const Definition& definition : source->definitions) {
            if (!is_of_fill || has_phrase(*source, {"namespace", "rasterlab"}) ||
                of_projection.definitions.contains(&definition) ||
                is_one_of(loose_name(definition.name), {"main", "drawline", "getcolor"})) {
                continue;
            }
            if (std::unique_ptr<Function> function = outline_of(*source, definition)) {
                parts.bodies.push_back(&function->body());
                if (names_inside_test(definition.name) && function->parameters.size() >= 2) {
                    parts.inside_tests.push_back(function.get());
                }
                parts.functions.push_back(std::move(function));
            }
        }
    }
    for (const auto& function : parts.functions) {
        for (const Piece& piece : function->pieces) {
            add_part(piece, parts);
        }
    }
    return parts;
}

}  // namespace rasterlab::assignment2
