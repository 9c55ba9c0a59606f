#pragma once

#include "common/score/result.hpp"
#include "common/student/project.hpp"

namespace rasterlab {

struct CheckResult {
    Result result;
    /// Those that `rasterlab handout` built in.
    Weights weights;
    /// As HTML.
    std::string pictures;
};

/// Prints it, and writes it with its pictures to a page in the build folder.
void announce(const Project& project, const CheckResult& verdict, Language language);

}  // namespace rasterlab
