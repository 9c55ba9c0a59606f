#pragma once

#include <set>

#include "common/grader/source/source.hpp"

namespace rasterlab {

/// What some names lead to when every word in a function or macro is taken for a call. That is more
/// than the compiler would find, and less only where a macro makes up a name.
struct Reach {
    std::set<std::string_view> words;
    std::set<const Definition*> definitions;
};

Reach reach_from(std::vector<std::string_view> names, const Sources& sources);

}  // namespace rasterlab
