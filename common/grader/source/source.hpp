#pragma once

#include <string>
#include <vector>

#include "common/grader/source/tokens.hpp"
#include "common/support/lists.hpp"

/// A quick outline of a C++ file. It proposes files and names; the compiler decides what they are.
namespace rasterlab {

struct Include {
    /// With '/' for backslashes.
    std::string path;
    bool is_quoted;
    /// The bytes of the path and its quotes or angle brackets.
    size_t begin;
    size_t end;
};

/// Text of the shape `name(parameters) { body }` that is not within another's body.
struct Definition {
    std::string name;
    /// The tokens that open its parameters and its body.
    size_t parameters;
    size_t body;
    /// One past the token that closes its body, or `body` if none does.
    size_t end;

    size_t name_token() const { return parameters - 1; }
    TokenRange signature() const { return {parameters, body}; }
    /// The parameters and the body.
    TokenRange after_name() const { return {parameters, end}; }
};

struct Source {
    std::string name;
    /// Its text is the student's, as `source_text` gives it.
    Lexed code;
    std::vector<Include> includes;
    std::vector<Definition> definitions;
    /// Of the file's bytes as they were handed in.
    std::string digest;
};

using Sources = std::vector<const Source*>;

/// That of source files which are not UTF-8.
constexpr const char* kSourceEncoding = "GB18030";

/// A source file's bytes as UTF-8, with '\n' line ends and no byte-order mark.
std::string source_text(const std::string& bytes);

/// It has no digest.
Source source_of(std::string name, Lexed code);

Source scan_source(std::string name, const std::string& bytes);

/// A name without case or underscores, in which get_it and GetIt are the same.
std::string loose_name(std::string_view name);

/// The definitions with this name in any namespace or class. Failing those, the ones that spell it
/// loosely and have parameters.
std::vector<const Definition*> definitions_of(const Source& source, std::string_view function);

/// Whether these tokens follow one another somewhere in the file.
bool has_phrase(const Source& source, std::initializer_list<std::string_view> phrase);

bool mentions(const Source& source, TokenRange range, std::string_view word);

/// Whether the name, loosely spelled, is anywhere in the file's code or macros.
bool mentions_loosely(const Source& source, std::string_view name);

/// The names that a definition gives its parameters.
Strings parameter_names(const Source& source, const Definition& function);

size_t line_of(const Source& source, size_t token);

/// In characters, from 1.
size_t column_of(const Source& source, size_t token);

/// "file:line"
std::string location_of(const Source& source, size_t token);

/// The "file:line" of a function's definition in that scope, or of its first mention if we see
/// none.
std::string location_in(const Sources& sources, const std::string& name,
                        const std::string& scope = {});

bool defines_main(const Source* source);

}  // namespace rasterlab
