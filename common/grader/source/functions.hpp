#pragma once

#include <functional>
#include <optional>
#include <set>
#include "common/grader/source/source.hpp"

/// Questions about the functions that a source file declares and defines.
namespace rasterlab {

/// Whether the name stands outside every function as more than a declaration. That takes in
/// definitions, lambdas, and much of what macros make.
bool provides(const Source& source, const std::string& function);

/// Everything in the file that could change an answer, ignoring layout, comments and `main`.
std::set<std::string> pieces_of(const Source& source);

/// Whether each mention of a wanted name is a bare declaration, with no default arguments.
bool only_declares(const Source& source, const std::function<bool(std::string_view)>& is_wanted);

/// The byte at which the statement starts that holds the first token from `byte` on.
std::optional<size_t> statement_start(const Source& source, size_t byte);

/// The one whose name, parameters or body hold that byte. Null if there is none.
const Definition* definition_at(const Source& source, size_t byte);

/// Whether the line is in a function's body.
bool is_in_body(const Source& source, size_t line);

/// It must return a value, and its last statement is no `return`.
bool may_run_off_end(const Source& source, const Definition& function);

/// The last token of its return type, such as "void" or "Matrix4f".
std::string_view return_type(const Source& source, const Definition& function);

/// It is defined outside its class or namespace, as in `Owner::name`.
bool is_qualified(const Source& source, const Definition& function);

/// How many of its parameters have one of these words.
size_t count_parameters(const Source& source, const Definition& function,
                        std::initializer_list<std::string_view> words);

/// As an untouched stub does.
bool ignores_parameters(const Source& source, const Definition& function);

/// The first 3 x 3 or 4 x 4 matrix that the function declares with no value, and of which it then
/// indexes fewer entries than there are. Empty if there is none.
std::string_view partly_set_matrix(const Source& source, const Definition& function);

/// The functions and the helpers that they call, without comments and spacing, and with a number
/// for each name that their author chose.
std::string shape_of(const Sources& sources, const Strings& functions);

}  // namespace rasterlab
