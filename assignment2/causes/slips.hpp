#pragma once

#include "assignment2/causes/messages.hpp"
#include "assignment2/causes/parts.hpp"
#include "common/grader/repair/guesses/guesser.hpp"

/// The slips that students make in a fill. Each of these guesses at every place where one could
/// lie, the likeliest kinds first. Running the guesses decides.
namespace rasterlab::assignment2 {

using namespace guesses;
using Guesser = guesses::Guesser<kCauseMessages>;

void guess_at_samples(const Parts& parts, Guesser& guesser);
void guess_at_inside_test(const Parts& parts, Guesser& guesser);
void guess_at_box(const Parts& parts, Guesser& guesser);
void guess_at_depth_sign(const Parts& parts, Guesser& guesser);
void guess_at_depth(const Parts& parts, Guesser& guesser);
void guess_at_indices(const Parts& parts, Guesser& guesser);
void guess_at_colours(const Parts& parts, Guesser& guesser);

/// One token changed, anywhere in the code that the measured symptoms point to.
void guess_at_typos(const Parts& parts, Guesser& guesser);

/// These have no fix. They put right code in the place of a whole part, to see if that is at fault.
void guess_at_whole_parts(const Parts& parts, Guesser& guesser);
void guess_at_whole_depth(const Parts& parts, Guesser& guesser);

/// The whole numbers among the variables that those pieces use or declare, where a float would
/// compile.
void guess_at_whole_numbers(const Pieces& pieces, const Strings& meant_for, Guesser& guesser);

// The starts of the symptoms that each part can bring about.
inline const Strings kOfSamples = {"coverage.corner_sampling", "coverage.wrong.",
                                   "supersampling.wrong_samples", "supersampling.dark_seam"};
inline const Strings kOfInsideTest = {"inside.",
                                      "coverage.nothing_drawn",
                                      "coverage.wrong.hole",
                                      "coverage.wrong.stray",
                                      "coverage.wrong.obtuse",
                                      "coverage.wrong.corners",
                                      "coverage.wrong.edges",
                                      "coverage.wrong.few",
                                      "supersampling.wrong_samples.edges"};
inline const Strings kOfBox = {"coverage.box_too_small", "coverage.wrong.hole",
                               "coverage.nothing_drawn"};
inline const Strings kOfDepth = {"depth.wrong", "depth.not_interpolated",
                                 "depth.order_decides.first", "depth.order_decides.last"};

}  // namespace rasterlab::assignment2
