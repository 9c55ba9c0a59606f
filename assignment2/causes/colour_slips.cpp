// Slips in the colours that are put in pixels and samples.
#include <fmt/format.h>

#include <algorithm>
#include <set>

#include "assignment2/causes/slips.hpp"
#include "common/support/strings.hpp"

namespace rasterlab::assignment2 {
namespace {

/// Of samples that are taken, and do not shade the pixel.
const Strings kOfWholePixels = {"supersampling.missing", "coverage.wrong.edges"};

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
    const Pieces origins = parts.origins_with_callers(*write.colour);
    const Pieces with_helpers = parts.with_helpers(origins);
    const auto is_of_picture = [](const Piece& one) { return is_element(one) && is_picture(one); };
    return {find_in(origins, is_own_colour), find_in(with_helpers, is_of_picture),
            !find_in(with_helpers,
                     [&](const Piece& one) { return is_element(one) && !is_picture(one); })
                 .empty(),
            !find_in(with_helpers, [](const Piece& one) {
                 return is_one_of(one.text, {"*", "/"}) ||
                        (one.parent != nullptr && is_one_of(one.parent->text, {"*=", "/="}));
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
    std::vector<std::pair<ColourWrite, Mixture>> writes;
    writes.reserve(parts.colour_writes.size());
    for (const ColourWrite& write : parts.colour_writes) {
        writes.emplace_back(write, mixture_of(write, parts));
    }
    // A loop for each cause, since guesses of one cause must stand together.
    for (const auto& [write, mixture] : writes) {
        if (const Piece& action = (*write.statement)[0];
            action.text == "+=" && !mixture.is_scaled) {
            guesser.add("colours_added", of_adding)
                .mark(action)
                .rewrite(*write.statement, code_of(action[0]) + " = " + code_of(action[1]) + ";");
        }
    }
    for (const auto& [write, mixture] : writes) {
        if (is_added(write, mixture)) {
            guesser.add("colours_added", of_adding, Role::shown_to_run)
                .mark(*write.statement)
                .notice(*write.statement);
        }
    }
    for (const auto& [write, mixture] : writes) {
        if (!mixture.own.empty() && !mixture.from_picture.empty() && !mixture.has_samples &&
            !is_added(write, mixture)) {
            show(guesser.add("blended_with_frame",
                             of_adding + Strings{"supersampling.dark_seam",
                                                 "supersampling.wrong_samples.mixed"},
                             Role::shown_to_run),
                 write);
        }
    }
    for (const auto& [write, mixture] : writes) {
        if (!mixture.own.empty() && mixture.from_picture.empty() && !mixture.has_samples &&
            mixture.is_scaled && !write.adds) {
            show(guesser.add("share_on_black", {"supersampling.dark_seam"}, Role::shown_to_run),
                 write);
        }
    }
}

/// The samples' colours are summed within the inside test, where other triangles' are not reached.
void sums_of_covered(const Parts& parts, Guesser& guesser) {
    const auto is_sample = [](const Piece& one) { return is_element(one) && !is_picture(one); };
    const auto is_inside_test = [&](const Piece* guard) { return parts.has_inside_call(*guard); };
    for (const ColourWrite& write : parts.colour_writes) {
        const Pieces origins = origins_of(*write.colour, parts.box_counters());
        const Pieces reads = find_in(origins, is_sample);
        if (reads.size() != 1) {
            continue;
        }
        // A test of the whole pixel stands before the write too.
        Pieces guards = guards_of(*reads[0]);
        std::erase_if(guards,
                      [&](const Piece* one) { return has(guards_of(*write.statement), one); });
        const Piece* statement = enclosing(*reads[0], Kind::action);
        if (statement != nullptr && (*statement)[0].text == "+=" &&
            std::ranges::any_of(guards, is_inside_test)) {
            guesser.add("sum_of_covered", {"supersampling.dark_seam"}, Role::shown_to_run)
                .mark(*statement)
                .notice(*statement);
        }
    }
}

/// The mean of the covered samples alone is the full colour, however few they are.
void means_of_covered(const Parts& parts, Guesser& guesser) {
    const auto counts = [](const Piece& one) {
        const Piece* variable = variable_of(one);
        return variable != nullptr &&
               std::ranges::any_of(changes_to(*variable), [](const Piece* change) {
                   return change->text == "++" || change->text == "+=";
               });
    };
    for (const ColourWrite& write : parts.colour_writes) {
        for (const Piece* divisor :
             find_in(origins_of(*write.colour, parts.box_counters()), [&](const Piece& one) {
                 return one.parent != nullptr && is_one_of(one.parent->text, {"/", "/="}) &&
                        one.parent->children.back() == &one && counts(bare(one));
             })) {
            guesser.add("mean_of_covered", kOfWholePixels, Role::enabler)
                .mark(*divisor)
                .replace(*divisor, "4");
        }
    }
}

void whole_colours(const Parts& parts, Guesser& guesser) {
    for (const ColourWrite& write : parts.colour_writes) {
        const Piece& statement = *write.statement;
        const bool follows_samples =
            std::ranges::any_of(parts.fixed_loops, [&](const Counting& one) {
                return parts.has_inside_call(*one.loop) && number_of(*one.limit) != 3 &&
                       one.loop->parent->holds(statement) && one.loop->end <= statement.begin &&
                       enclosing(*one.loop, Kind::loop) == enclosing(statement, Kind::loop);
            });
        if (follows_samples && is_own_colour(resolved(*write.colour))) {
            guesser.add("count_unused", kOfWholePixels, Role::shown_to_run)
                .mark(*write.colour)
                .notice(statement);
        }
    }
}

void faint_colours(const Parts& parts, Guesser& guesser) {
    const Strings symptoms = {"coverage.wrong_colour.faint"};
    for (const ColourWrite& write :
         guesser.has_symptom(symptoms) ? parts.colour_writes : std::vector<ColourWrite>()) {
        const Piece& colour = *write.colour;
        const bool is_divided = colour.is(Kind::binary, {"/"}) && number_of(colour[1]) == 255;
        guesser.add("colour_too_faint", symptoms)
            .mark(colour)
            .replace(colour, is_divided ? code_of(colour[0]) : operand(colour, true) + " * 255");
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
    const auto is_depth_test = [&](const Piece& one) {
        return has(parts.depth_tests, &one, &DepthTest::comparison);
    };
    Pieces guards;
    for (const Piece* call :
         find_in(parts.bodies, [](const Piece& one) { return one.kind == Kind::call; })) {
        if (parts.leads_to_inside_call(*call)) {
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
            (parts.has_inside_call(*guard) || has_within(*guard, is_depth_test))) {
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

void guess_at_colours(const Parts& parts, Guesser& guesser) {
    faint_colours(parts, guesser);
    wrong_colours(parts, guesser);
    means_of_covered(parts, guesser);
    mixtures(parts, guesser);
    whole_colours(parts, guesser);
    sums_of_covered(parts, guesser);
    uncleared_buffers(parts, guesser);
    if (guesser.has_symptom({"supersampling.wrong_samples", "supersampling.dark_seam"})) {
        tests_of_whole_pixels(parts, guesser);
    }
}

}  // namespace rasterlab::assignment2
