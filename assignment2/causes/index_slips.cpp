// Slips in the places of pixels and samples.
#include "assignment2/causes/slips.hpp"
#include "common/support/strings.hpp"

namespace rasterlab::assignment2 {
namespace {

const Strings kOfSampleBuffers = {"supersampling.wrong_samples", "supersampling.dark_seam",
                                  "depth.wrong"};

/// `height - 1 - y` and `height - y - 1` both give `y`. Null if it is neither.
const Piece* counted_from_end(const Piece& piece) {
    if (!piece.is(Kind::binary, {"-"}) || !piece[0].is(Kind::binary, {"-"}) ||
        !is_screen_size(piece[0][0])) {
        return nullptr;
    }
    return number_of(piece[0][1]) == 1 ? &piece[1]
           : number_of(piece[1]) == 1  ? &piece[0][1]
                                       : nullptr;
}

void off_by_one(const Parts& parts, Guesser& guesser) {
    for (const Piece* flip : find_in(parts.bodies, [](const Piece& one) {
             return one.is(Kind::binary, {"-"}) && is_screen_size(one[0]) && !number_of(one[1]) &&
                    counted_from_end(*one.parent) != &one[1];
         })) {
        guesser
            .add("index_off_by_one",
                 {"coverage.wrong.", "coverage.corner_sampling", "supersampling.wrong_samples"},
                 Role::enabler)
            .mark(*flip)
            .replace(*flip, code_of((*flip)[0]) + " - 1 - " + code_of((*flip)[1]));
    }
}

/// A row or a column, counted from the other end than it is.
std::string flipped(const Piece& place, const std::string& size) {
    const Piece* plain = counted_from_end(bare(place));
    return plain != nullptr ? operand(*plain, true)
                            : "(" + size + " - 1 - " + operand(place, true) + ")";
}

void flips(const Parts& parts, Guesser& guesser) {
    const Strings symptoms = {"scene.mirrored", "coverage.misplaced"};
    if (!guesser.has_symptom(symptoms)) {
        return;
    }
    for (const Piece* piece :
         find_in(parts.bodies, [](const Piece& one) { return counted_from_end(one) != nullptr; })) {
        guesser.add("index_flipped", symptoms)
            .mark(*piece)
            .replace(*piece, code_of(*counted_from_end(*piece)));
    }
    for (const Piece* index : find_in(parts.bodies, [](const Piece& one) {
             return one.is(Kind::binary, {"+"}) && one[0].is(Kind::binary, {"*"}) &&
                    one[0][1].is(Kind::name, {"width"});
         })) {
        const std::string row = flipped((*index)[0][0], "height") + " * width + ";
        for (const std::string& column : {code_of((*index)[1]), flipped((*index)[1], "width")}) {
            guesser.add("index_flipped", symptoms).mark(*index).replace(*index, row + column);
        }
    }
}

void shared_places(const Parts& parts, Guesser& guesser) {
    const Pieces sums = find_in(parts.bodies, [](const Piece& one) {
        return one.is(Kind::binary, {"+"}) && resolved(one[0]).kind == Kind::call &&
               is_named_like(resolved(one[0]), {"index"});
    });
    if (!sums.empty()) {
        Draft draft =
            guesser.add("samples_share_places",
                        kOfSampleBuffers + Strings{"coverage.wrong.", "depth.order_decides"});
        for (const Piece* sum : sums) {
            draft.mark(*sum).replace((*sum)[0], code_of((*sum)[0]) + " * 4");
        }
    }
}

void skipped_counters(const Parts& parts, Guesser& guesser) {
    for (const Piece* skip :
         find_in(parts.bodies, [](const Piece& one) { return one.is(Kind::jump, {"continue"}); })) {
        const Piece* loop = enclosing(*skip, Kind::loop);
        for (const Piece* later : loop != nullptr ? (*loop)[3].children : Pieces()) {
            if (later->begin > skip->begin && later->kind == Kind::action &&
                !later->children.empty() &&
                ((*later)[0].is(Kind::unary, {"++"}) ||
                 ((*later)[0].text == "+=" && number_of((*later)[0][1]) == 1))) {
                guesser.add("continue_skips_counter", kOfSampleBuffers)
                    .mark(*skip)
                    .mark(*later)
                    .rewrite(*skip, "{ " + code_of(*later) + " continue; }");
            }
        }
    }
}

/// The course's set_pixel multiplies the row by the width before it drops the fraction.
void fractions_in_places(const Parts& parts, Guesser& guesser) {
    for (const ColourWrite& write : parts.colour_writes) {
        const Piece& action = (*write.statement)[0];
        const Piece& point = resolved(action[1]);
        const bool is_made_here = point.kind == Kind::list || point.kind == Kind::call;
        if (action.kind == Kind::call && is_made_here && point.children.size() >= 3 &&
            guesser.has_symptom({"coverage.misplaced.shifted"})) {
            const Piece& row = point[point.children.size() - 2];
            guesser.add("fraction_in_place", {"coverage.misplaced.shifted"})
                .mark(row)
                .replace(row, "std::floor(" + code_of(row) + ")");
        }
    }
}

}  // namespace

void guess_at_indices(const Parts& parts, Guesser& guesser) {
    off_by_one(parts, guesser);
    shared_places(parts, guesser);
    skipped_counters(parts, guesser);
    fractions_in_places(parts, guesser);
    flips(parts, guesser);
}

}  // namespace rasterlab::assignment2
