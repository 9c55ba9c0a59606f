#pragma once

#include "assignment3/judge/assess.hpp"
#include "common/judging/figure.hpp"

/// Small pictures of what one function does.
namespace rasterlab::assignment3 {

/// One term of each fragment's colour, by measurement. Throws Stopped.
Vecs shade_term(const Shader& shader, const Batch& batch, Term term);

/// The texture that suits the shader, or the sampler.
Map map_for(const std::string& function);

/// A term that is below 0 shows as blue.
Colour colour_for(const Vec& colour, Term term);

/// What a picture is of.
struct Motif {
    std::string function;
    Term term = Term::whole;
    /// The shader's lighting alone, as the Blinn-Phong shader has it.
    bool is_lighting = false;

    /// Of the right picture, without ".png".
    std::string golden() const;
    Text title() const;
};

/// One for each golden.
std::vector<Motif> all_motifs();

/// Nothing if no picture would show it.
std::optional<Motif> motif_of(const Mistake& mistake);

constexpr int kProofSide = 112;

/// Nothing if the student's code does not return.
std::optional<ColourImage> picture_of(const Work& work, const Motif& motif, int side = kProofSide);

}  // namespace rasterlab::assignment3
