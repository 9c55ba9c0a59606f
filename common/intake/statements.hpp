#pragma once

#include "common/intake/source.hpp"

namespace rasterlab {

/// Splits a file into its declarations and definitions, looking into namespaces but not classes.
std::vector<Statement> read_statements(const Lexed& code);

}  // namespace rasterlab
