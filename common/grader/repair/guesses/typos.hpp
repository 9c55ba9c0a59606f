#pragma once

#include "common/grader/source/outline/outline.hpp"

/// What may have been meant where one token was written for another. Each gives code to put in the
/// piece's place.
namespace rasterlab::guesses {

/// For an index from 0 to 2, and for `x()` and `y()`.
Strings other_indices(const outline::Piece& piece);

/// The variables of the same type whose names differ from it in one letter.
Strings similar_names(const outline::Piece& piece);

Strings other_operators(const outline::Piece& piece);

}  // namespace rasterlab::guesses
