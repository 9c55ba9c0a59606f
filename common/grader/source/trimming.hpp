#pragma once

#include <map>

#include "common/grader/source/reach.hpp"

namespace rasterlab {

/// The functions that can be left out of a compile, which spares time, the student's own libraries
/// and any error in them. A function is left out only if no code that stays has its name, so a slip
/// here can fail a build but cannot change an answer.
struct Trimming {
    Reach kept;
    std::map<const Source*, std::vector<TokenRange>> left_out;
};

/// `broken` functions are left out whatever names them. If one is needed, the compiler will say so.
Trimming trim(const Sources& sources, std::vector<std::string_view> roots,
              const std::set<const Definition*>& broken = {});

}  // namespace rasterlab
