#pragma once

#include <functional>
#include <optional>
#include "common/grader/source/source.hpp"

/// Questions about the words of a source file, and about the arguments that follow them.
namespace rasterlab {

/// A token's text, and its bytes in the file, end excluded.
struct Spelled {
    std::string_view text;
    size_t begin;
    size_t end;
};

Spelled token_at(const Source& source, size_t token);
std::vector<Spelled> tokens_in(const Source& source, TokenRange range);
/// From the first token of a range that is not empty to its last, with whatever lies between.
Spelled text_of(const Source& source, TokenRange range);

/// One place where the code has a word, and what stands around it.
struct Mention {
    size_t token;
    std::string_view word;
    /// It follows "." or "->".
    bool is_member;
    /// It follows "::".
    bool is_qualified;
    /// The name after it, as in `word.member`.
    std::string_view member;
    /// The arguments or parameters, as in `word(a, b)`.
    std::vector<TokenRange> arguments;

    TokenRange range() const { return {token, token + 1}; }
};

/// Picks words by their `loose_name`.
using NameTest = std::function<bool(const std::string& loose)>;

/// The names that students give to a depth buffer.
bool names_depths(const std::string& loose);

/// In the order of the text.
std::vector<Mention> mentions_of(const Source& source, const NameTest& is_wanted);
std::vector<Mention> mentions_of(const Source& source, std::string_view name);

/// The arguments with which an object of this type is made, with a name or without.
std::vector<TokenRange> constructor_arguments(const Source& source, const Mention& type);

// About one item of a list in brackets.

/// Whether it is an expression, and so neither a parameter nor the first statement of a body.
bool is_value(const Source& source, TokenRange item);
/// Whether it declares a `float`, a `double` or any constant.
bool declares_real_number(const Source& source, TokenRange item);
/// Its first token past `const`, unless that starts a cast or a call.
std::optional<Spelled> parameter_type(const Source& source, TokenRange item);
std::optional<Spelled> lone_token(const Source& source, TokenRange item);
/// 1 or -1, if it is a plain number with or without a minus sign.
std::optional<int> sign_of_number(const Source& source, TokenRange item);

/// Every number in the code and in its directives.
std::vector<Spelled> numbers_in(const Source& source);

}  // namespace rasterlab
