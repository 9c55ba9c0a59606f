// One token that is written for another.
#include <algorithm>
#include <numeric>

#include "assignment2/causes/slips.hpp"
#include "common/support/strings.hpp"

namespace rasterlab::assignment2 {
namespace {

/// Where the mistakes behind some symptoms may lie.
struct Suspects {
    Pieces pieces;
    Strings symptoms;
    /// The cause that blames them all together, if there is one.
    std::string within = {};
};

std::vector<Suspects> suspects_in(const Parts& parts) {
    Suspects box{{}, kOfBox, "box_side_wrong"};
    for (const Counting& loop : parts.box_loops) {
        for (const Piece* side : {loop.start, loop.limit}) {
            for (const Piece* origin : origins_of(*side)) {
                box.pieces.push_back(origin);
                append(box.pieces, origin == side ? Pieces() : guards_of(*origin));
            }
        }
    }
    Suspects inside{{}, kOfInsideTest, "inside_test_wrong"};
    for (const Function* test : parts.inside_tests) {
        inside.pieces.push_back(&test->body());
    }
    Suspects depth{{}, kOfDepth};
    for (const DepthTest& test : parts.depth_tests) {
        append(depth.pieces, origins_of(*test.depth, parts.box_counters()));
    }
    Suspects samples{{}, {"supersampling.wrong_samples"}};
    // The y first: of two lines that are alike, the copy is the likelier to be wrong.
    const Pieces coordinates = parts.sample_coordinates();
    std::for_each(coordinates.rbegin(), coordinates.rend(), [&](const Piece* coordinate) {
        append(samples.pieces, origins_of(*coordinate, parts.box_counters()));
    });
    for (Suspects* some : {&box, &inside, &depth, &samples}) {
        some->pieces = parts.with_helpers(some->pieces);
        // The course gives this one ready-made, and an edit to it could only hide another slip.
        std::erase_if(some->pieces, [](const Piece* piece) {
            return piece->home->definition->name == "computeBarycentric2D";
        });
    }
    return {box, inside, depth, samples};
}

Strings other_indices(const Piece& piece) {
    if (piece.kind == Kind::number && piece.parent->kind == Kind::index &&
        is_one_of(piece.text, {"0", "1", "2"})) {
        Strings others = {"0", "1", "2"};
        std::erase(others, piece.text);
        return others;
    }
    if (piece.is(Kind::call, {"x", "y"}) && piece.children.size() == 1 &&
        piece[0].kind == Kind::member) {
        std::string call = code_of(piece);
        return {call.replace(call.rfind(piece.text), 1, piece.text == "x" ? "y" : "x")};
    }
    return {};
}

bool differ_in_one_letter(std::string_view one, std::string_view other) {
    return one.size() == other.size() &&
           std::inner_product(one.begin(), one.end(), other.begin(), 0, std::plus(),
                              std::not_equal_to()) == 1;
}

/// Its type as far as the text tells, with any `*` or `[`.
std::string kind_of_value(const Piece& variable) {
    const std::string& text = variable.home->source->code.text;
    const bool is_pointer = text[text.find_last_not_of(' ', variable.begin - 1)] == '*';
    const bool is_array = text[variable.begin + variable.text.size()] == '[';
    return std::string(variable.type.text) + (is_pointer ? "*" : "") + (is_array ? "[" : "");
}

/// As in `min(top, height - 1)`. Turned round, it would hide any box that is too small.
bool keeps_on_screen(const Piece& call) {
    return std::ranges::any_of(call.children, [](const Piece* argument) {
        return number_of(*argument) || has_within(*argument, is_screen_size);
    });
}

Strings other_names(const Piece& piece) {
    Strings others;
    constexpr std::array<std::string_view, 6> kOpposites = {"min",  "max", "fmin",
                                                            "fmax", "MIN", "MAX"};
    if (const size_t at = std::ranges::find(kOpposites, piece.text) - kOpposites.begin();
        piece.kind == Kind::call && at < kOpposites.size() && piece[0].kind == Kind::name &&
        !keeps_on_screen(piece)) {
        std::string call = code_of(piece);
        return {call.replace(call.find(piece.text), piece.text.size(), kOpposites[at ^ 1U])};
    }
    const Piece* variable = variable_of(piece);
    const bool is_written = piece.parent->children[0] == &piece &&
                            (piece.parent->kind == Kind::assignment || piece.parent->text == "<<" ||
                             piece.parent->text == "++");
    if (variable == nullptr || is_written || variable->type.text == "auto") {
        return others;
    }
    for (const Piece& other : piece.home->pieces) {
        // A name that is put in this place is looked up from here.
        Piece in_place = piece;
        in_place.text = other.text;
        if (other.kind == Kind::variable && kind_of_value(other) == kind_of_value(*variable) &&
            differ_in_one_letter(other.text, piece.text) && variable_of(in_place) == &other) {
            others.emplace_back(other.text);
        }
    }
    return others;
}

Strings other_operators(const Piece& piece) {
    // clang-format off
    constexpr std::pair<std::string_view, std::string_view> kMeant[] = {
        {"+", "-"}, {"-", "+"}, {"<", ">"}, {">", "<"}, {"<=", ">="}, {">=", "<="}, {"||", "&&"}, {"&&", "||"}};
    // clang-format on
    Strings others;
    const Piece* loop = enclosing(piece, Kind::loop);
    if (piece.kind != Kind::binary || (loop != nullptr && &piece == loop->children[1])) {
        return others;
    }
    for (const auto& [written, meant] : kMeant) {
        if (piece.text == written) {
            others.push_back(code_of(piece[0]) + " " + std::string(meant) + " " +
                             code_of(piece[1]));
        }
    }
    return others;
}

}  // namespace

void guess_at_typos(const Parts& parts, Guesser& guesser) {
    std::vector<Suspects> suspects = suspects_in(parts);
    std::erase_if(suspects,
                  [&](const Suspects& some) { return !guesser.has_symptom(some.symptoms); });
    const auto guess = [&](MessageIn<kCauseMessages> cause, Strings (*others)(const Piece&)) {
        for (const auto& [pieces, symptoms, within] : suspects) {
            for (const Piece* piece :
                 find_in(pieces, [](const Piece& one) { return one.parent != nullptr; })) {
                for (const std::string& other : others(*piece)) {
                    guesser.add(cause, symptoms, Role::long_shot)
                        .mark(piece->kind == Kind::number ? *piece->parent : *piece)
                        .replace(*piece, other)
                        .guess()
                        .within = within;
                }
            }
        }
    };
    guess("wrong_index", other_indices);
    guess("wrong_operator", other_operators);
    guess("wrong_name", other_names);
}

}  // namespace rasterlab::assignment2
