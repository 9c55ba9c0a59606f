#pragma once

#include "common/grader/source/source.hpp"
#include "common/judging/finding.hpp"

/// What the text of a program in the course's layout tells. Its `main` is never run, since that
/// needs model files which few students hand in.
namespace rasterlab::assignment3 {

/// Those of the rasterizer's and the triangle's that the grader calls in its place.
Strings rasterizer_members();

bool names_bilinear(const std::string& loose_name);

/// Of each call to the projection, without repeats. None unless all are plain numbers.
std::vector<std::vector<float>> projection_arguments(const Sources& sources);

/// About what only a person can judge.
std::vector<Note> notes_on_text(const Sources& sources, bool lacks_sampler);

}  // namespace rasterlab::assignment3
