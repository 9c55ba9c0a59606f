#pragma once

#include <string>
#include <vector>

#include "common/intake/tokens.hpp"

/// An outline of a C++ file: enough to find things in it, never to judge them.
namespace rasterlab {

struct Include {
    /// With '/' for backslashes.
    std::string path;
    bool is_quoted;
    /// The directive's bytes.
    size_t begin;
    size_t end;
};

/// One declaration or definition outside any class or function.
struct Statement {
    TokenRange tokens;
    /// What it defines: a function, or else perhaps a variable. Empty if neither.
    std::string name = {};
    /// For a function definition, the tokens that open its parameters and its body.
    size_t parameters = 0;
    size_t body = 0;
    /// Defined as Owner::name.
    bool is_qualified = false;
    /// Something else runs into this function: a macro's call, or a statement that lacks its ';'.
    bool is_run_on = false;
    /// The innermost named namespace around it.
    std::string scope = {};

    bool is_function() const { return body != 0; }
};

struct Source {
    std::string name;
    /// As the student wrote it, but with '\n' line ends and no byte-order mark.
    std::string original;
    Lexed code;
    std::vector<Include> includes;
    std::vector<Statement> statements;
    /// False if brackets do not pair up, in which case the outline is only a guess.
    bool is_balanced = true;
    /// Of the file's bytes as they were handed in.
    std::string digest = {};
};

/// The text of a source file, as `Source::original` holds it.
std::string source_text(const std::string& bytes);

Source scan_source(std::string name, const std::string& bytes);

/// The definitions of free functions with this name, or with one that a #define gives this name to.
std::vector<const Statement*> definitions_of(const Source& source, std::string_view function);

/// What may serve where there is no such function: a variable of that name, such as a lambda, or
/// a class with such a member.
const Statement* stand_in_for(const Source& source, std::string_view function);

/// Whether these tokens follow one another somewhere in the range.
bool has_phrase(const Source& source, TokenRange range,
                std::initializer_list<std::string_view> phrase);

bool mentions(const Source& source, TokenRange range, std::string_view word);

/// Whether the function's body uses none of its parameters, as in the starter code.
bool ignores_parameters(const Source& source, const Statement& function);

/// The name that a parameter declares.
std::string_view parameter_name(const Source& source, TokenRange parameter);

/// The function's name as its definition spells it, such as "math::rotate".
std::string qualified_name(const Source& source, const Statement& function);

/// "file:line"
std::string location_of(const Source& source, const Statement& statement);

}  // namespace rasterlab
