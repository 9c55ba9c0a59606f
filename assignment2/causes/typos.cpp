// One token that is written for another.
#include <algorithm>

#include "assignment2/causes/slips.hpp"
#include "common/grader/repair/guesses/typos.hpp"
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

/// As in `min(top, height - 1)`. Turned round, it would hide any box that is too small.
bool keeps_on_screen(const Piece& call) {
    return std::ranges::any_of(call.children, [](const Piece* argument) {
        return number_of(*argument) || has_within(*argument, is_screen_size);
    });
}

Strings other_names(const Piece& piece) {
    constexpr std::array<std::string_view, 6> kOpposites = {"min",  "max", "fmin",
                                                            "fmax", "MIN", "MAX"};
    if (const size_t at = std::ranges::find(kOpposites, piece.text) - kOpposites.begin();
        piece.kind == Kind::call && at < kOpposites.size() && piece[0].kind == Kind::name &&
        !keeps_on_screen(piece)) {
        std::string call = code_of(piece);
        return {call.replace(call.find(piece.text), piece.text.size(), kOpposites[at ^ 1U])};
    }
    return similar_names(piece);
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
