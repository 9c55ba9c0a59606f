#pragma once

#include "common/grader/compile/kit.hpp"

namespace rasterlab {

/// A function or variable, as the compiler recorded it. Templates are not among them.
struct Symbol {
    enum class Kind { function, variable, constant, undefined };
    Kind kind;
    /// Its namespaces and classes, as in "a::B", without the anonymous ones.
    std::string scope;
    std::string name;
    size_t bytes = 0;
};

/// Reads what `objdump --syms --demangle` prints.
std::vector<Symbol> parse_symbols(const std::string& listing);

/// The symbols of an object file in a scratch folder. Throws as `run_tool` does.
std::vector<Symbol> read_symbols(const fs::path& object, const Kit& kit);

}  // namespace rasterlab
