// Slips in the places of pixels and samples, and in the colours that are put there.
#include <fmt/format.h>

#include <algorithm>
#include <set>

#include "assignment2/causes/slips.hpp"
#include "common/support/strings.hpp"

namespace rasterlab::assignment2 {
namespace {

const Strings kOfSampleBuffers = {"supersampling.wrong_samples", "supersampling.dark_seam",
                                  "depth.wrong"};

bool is_size(const Piece& piece) {
    return bare(piece).kind != Kind::call &&
           (is_named_like(bare(piece), {"width", "height"}) || number_of(piece) == 700);
}

/// `height - 1 - y` and `height - y - 1` both give `y`. Null if it is neither.
const Piece* counted_from_end(const Piece& piece) {
    if (!piece.is(Kind::binary, {"-"}) || !piece[0].is(Kind::binary, {"-"}) ||
        !is_size(piece[0][0])) {
        return nullptr;
    }
    return number_of(piece[0][1]) == 1 ? &piece[1]
           : number_of(piece[1]) == 1  ? &piece[0][1]
                                       : nullptr;
}

void off_by_one(const Parts& parts, Guesser& guesser) {
    for (const Piece* flip : find_in(parts.bodies, [](const Piece& one) {
             return one.is(Kind::binary, {"-"}) && is_size(one[0]) && !number_of(one[1]) &&
                    counted_from_end(*one.parent) != &one[1];
         })) {
        guesser
            .add("index_off_by_one",
                 {"coverage.wrong.", "coverage.corner_sampling", "supersampling.wrong_samples"})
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
            guesser.add("samples_share_places", kOfSampleBuffers + Strings{"coverage.wrong."});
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

void uncleared_buffers(const Parts& parts, Guesser& guesser) {
    const Strings symptoms = {"supersampling.not_cleared"};
    for (const auto& function : parts.functions) {
        if (loose_name(function->definition->name) != "clear" || !guesser.has_symptom(symptoms)) {
            continue;
        }
        std::set<std::string> buffers;
        for (const Piece* write : find_in(parts.bodies, [&](const Piece& one) {
                 return one.kind == Kind::assignment && is_element(one[0]) && !is_picture(one[0]) &&
                        one.home != function.get();
             })) {
            if (const std::string buffer = buffer_of((*write)[0]); buffers.insert(buffer).second) {
                // It goes back to what it was before the first frame, whatever its type.
                Draft draft = guesser.add("buffer_not_cleared", symptoms, Role::enabler);
                draft
                    .mark(*function,
                          token_at(*function->source, function->definition->name_token()))
                    .mark((*write)[0])
                    .start_with(*function,
                                fmt::format("if ({0}) {{ static const auto rasterlab_first = {1}; "
                                            "{1} = rasterlab_first; }}",
                                            draft.is_on(), buffer));
            }
        }
    }
}

/// What a colour that is written to the picture is made of.
struct Mixture {
    Pieces own;
    Pieces from_picture;
    bool has_samples;
    bool is_scaled;
};

Mixture mixture_of(const ColourWrite& write, const Parts& parts) {
    const Pieces origins = origins_of(*write.colour, parts.box_counters());
    const Pieces with_helpers = parts.with_helpers(origins);
    const auto is_of_picture = [](const Piece& one) { return is_element(one) && is_picture(one); };
    return {find_in(origins, is_own_colour), find_in(with_helpers, is_of_picture),
            !find_in(with_helpers,
                     [&](const Piece& one) { return is_element(one) && !is_picture(one); })
                 .empty(),
            !find_in(with_helpers, [](const Piece& one) {
                 return is_one_of(one.text, {"*", "/", "*=", "/="});
             }).empty()};
}

bool is_added(const ColourWrite& write, const Mixture& mixture) {
    const Piece& sum = bare(resolved(*write.colour));
    return write.adds || (sum.is(Kind::binary, {"+"}) &&
                          std::ranges::any_of(sum.children, [&](const Piece* term) {
                              return has(mixture.from_picture, &resolved(*term));
                          }));
}

void mixtures(const Parts& parts, Guesser& guesser) {
    const Strings of_adding = {"depth.order_decides.added", "depth.order_decides.blend"};
    const auto show = [](Draft draft, const ColourWrite& write) {
        draft.mark(resolved(*write.colour)).mark(*write.colour).notice(*write.statement);
    };
    for (const ColourWrite& write : parts.colour_writes) {
        const Piece& action = (*write.statement)[0];
        if (action.text == "+=" && !mixture_of(write, parts).is_scaled) {
            guesser.add("colours_added", of_adding)
                .mark(action)
                .rewrite(*write.statement, code_of(action[0]) + " = " + code_of(action[1]) + ";");
        }
    }
    for (const ColourWrite& write : parts.colour_writes) {
        if (is_added(write, mixture_of(write, parts))) {
            guesser.add("colours_added", of_adding, Role::shown_to_run)
                .mark(*write.statement)
                .notice(*write.statement);
        }
    }
    for (const ColourWrite& write : parts.colour_writes) {
        if (const Mixture mixture = mixture_of(write, parts);
            !mixture.own.empty() && !mixture.from_picture.empty() && !mixture.has_samples &&
            !is_added(write, mixture)) {
            show(guesser.add("blended_with_frame",
                             of_adding + Strings{"supersampling.dark_seam",
                                                 "supersampling.wrong_samples.mixed"},
                             Role::shown_to_run),
                 write);
        }
    }
    for (const ColourWrite& write : parts.colour_writes) {
        if (const Mixture mixture = mixture_of(write, parts);
            !mixture.own.empty() && mixture.from_picture.empty() && !mixture.has_samples &&
            mixture.is_scaled && !write.adds) {
            show(guesser.add("share_on_black", {"supersampling.dark_seam"}, Role::shown_to_run),
                 write);
        }
    }
}

void wrong_colours(const Parts& parts, Guesser& guesser) {
    const Strings symptoms = {"coverage.wrong_colour", "supersampling.wrong_samples.dim"};
    for (const ColourWrite& write :
         guesser.has_symptom(symptoms) ? parts.colour_writes : std::vector<ColourWrite>()) {
        for (const Piece* mean :
             find_in(origins_of(*write.colour, parts.box_counters()), [](const Piece& one) {
                 return one.is(Kind::binary, {"/"}) && number_of(one[1]).value_or(4) != 4 &&
                        !has_within(one, is_own_colour);
             })) {
            guesser.add("mean_divisor", symptoms).mark((*mean)[1]).replace((*mean)[1], "4");
        }
    }
    for (const ColourWrite& write :
         guesser.has_symptom(symptoms) ? parts.colour_writes : std::vector<ColourWrite>()) {
        const Mixture mixture = mixture_of(write, parts);
        const bool is_given =
            !find_in(origins_of(*write.colour), [](const Piece& one) {
                 return variable_of(one) != nullptr && variable_of(one)->parent == nullptr;
             }).empty();
        if (!is_given && !mixture.has_samples && mixture.from_picture.empty()) {
            guesser.add("other_colour", {"coverage.wrong_colour"}, Role::shown_to_run)
                .mark(resolved(*write.colour))
                .mark(*write.colour)
                .notice(*write.statement);
        }
    }
}

/// A test of the pixel's centre, or of one depth for the pixel, that stands before the samples.
void tests_of_whole_pixels(const Parts& parts, Guesser& guesser) {
    const Strings symptoms = {"supersampling.wrong_samples", "supersampling.dark_seam"};
    const auto is_inside_call = [&](const Piece& one) { return has(parts.inside_calls, &one); };
    const auto is_depth_test = [&](const Piece& one) {
        return has(parts.depth_tests, &one, &DepthTest::comparison);
    };
    Pieces guards;
    for (const Piece* call :
         find_in(parts.bodies, [](const Piece& one) { return one.kind == Kind::call; })) {
        if (!find_in(parts.with_helpers({call}), is_inside_call).empty()) {
            append(guards, guards_of(*call));
        }
    }
    for (const ColourWrite& write : parts.colour_writes) {
        append(guards,
               mixture_of(write, parts).has_samples ? guards_of(*write.statement) : Pieces());
    }
    Pieces guessed;
    for (const Piece* guard : guards) {
        if (!has(guessed, guard) &&
            (has_within(*guard, is_inside_call) || has_within(*guard, is_depth_test))) {
            guessed.push_back(guard);
            const Piece& then = (*guard->parent)[1];
            const bool skips =
                (then.kind == Kind::block && then.children.size() == 1 ? then[0] : then).kind ==
                Kind::jump;
            Draft draft = guesser.add("pixel_tested_first", symptoms);
            draft.mark(*guard).surround(
                *guard, skips ? "!" + draft.is_on() + " && (" : draft.is_on() + " || (", ")");
        }
    }
}

}  // namespace

void guess_at_indices(const Parts& parts, Guesser& guesser) {
    off_by_one(parts, guesser);
    shared_places(parts, guesser);
    skipped_counters(parts, guesser);
    flips(parts, guesser);
}

void guess_at_colours(const Parts& parts, Guesser& guesser) {
    wrong_colours(parts, guesser);
    mixtures(parts, guesser);
    uncleared_buffers(parts, guesser);
    if (guesser.has_symptom({"supersampling.wrong_samples", "supersampling.dark_seam"})) {
        tests_of_whole_pixels(parts, guesser);
    }
}

}  // namespace rasterlab::assignment2
