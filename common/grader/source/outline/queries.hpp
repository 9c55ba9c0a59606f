#pragma once

#include "common/grader/source/outline/outline.hpp"

/// Questions about the pieces of an outline. None looks beyond the one function.
namespace rasterlab::outline {

using PieceTest = std::function<bool(const Piece&)>;

/// On one line, and without comments.
std::string code_of(const Piece& piece);

/// Those within it that pass, itself included, in the order in which they end.
Pieces find_in(const Piece& piece, const PieceTest& passes);
Pieces find_in(const Pieces& pieces, const PieceTest& passes);
bool has_within(const Piece& piece, const PieceTest& passes);

/// The nearest of that kind around it. Null if there is none.
const Piece* enclosing(const Piece& piece, Kind kind);

/// Without the parentheses and casts around it.
const Piece& bare(const Piece& piece);

/// The `v` of `v[0].x()`. Null if it starts from no name.
const Piece* root_of(const Piece& piece);

/// A literal's value, with any minus sign before it.
std::optional<double> number_of(const Piece& piece);

/// The parameter or local variable that a name means. Null for a member or a global.
const Piece* variable_of(const Piece& name);

/// The assignments, `++`, `<<` and `push_back` that change the variable or a part of it.
Pieces changes_to(const Piece& variable);

/// What the variable starts from, and what those changes give it.
Pieces values_of(const Piece& variable);

/// If it names a variable that is given only one value, that value. Otherwise itself.
const Piece& resolved(const Piece& piece);

/// The piece, the values of its variables, and theirs in turn, but for variables that are `given`.
Pieces origins_of(const Piece& piece, const Pieces& given = {});

/// The conditions that decide whether it runs: of the branches around it, and of earlier ones that
/// jump past it.
Pieces guards_of(const Piece& piece);

/// Of arithmetic on literals and on what `leaf` knows.
std::optional<double> evaluate(const Piece& piece,
                               const std::function<std::optional<double>(const Piece&)>& leaf);

}  // namespace rasterlab::outline
