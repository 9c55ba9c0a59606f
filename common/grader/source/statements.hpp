#pragma once

#include "common/grader/source/mentions.hpp"

/// Questions about the statements of a source file.
namespace rasterlab {

/// The byte at which the statement starts that holds the first token from `byte` on.
std::optional<size_t> statement_start(const Source& source, size_t byte);

struct Loop {
    /// The name before the `=` in its head.
    std::string_view counter;
    /// The `<` of a condition such as `x < limit`.
    std::vector<Spelled> strict_limits;
};

/// The `for` loops around a word, the outermost first.
std::vector<Loop> loops_around(const Source& source, const Mention& mention);

/// Wherever a coordinate is scaled in place, as in `v.z() = v.z() * f`, the first token after the
/// `=`. That may be a minus sign.
std::vector<Spelled> scalings_of(const Source& source, std::string_view coordinate);

/// A lone variable that is compared with an element of an array, or stored in one.
struct ElementPartner {
    /// The variable, or the minus sign before it.
    Spelled first_token;
    bool is_compared;
};

/// An element is written as `array[i]`, `array(x, y)` or `owner.array[i]`.
std::vector<ElementPartner> partners_of_elements(const Source& source, const NameTest& is_array);

}  // namespace rasterlab
