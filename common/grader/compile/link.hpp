#pragma once

#include "common/grader/compile/kit.hpp"
#include "common/grader/compile/plan.hpp"

namespace rasterlab {

/// One of these three is set.
struct Linked {
    /// A shared object that the runner of `kit` has loaded.
    std::string bytes = {};
    /// A file of the student's that must be compiled too.
    const Source* further_unit = nullptr;
    /// A name that nothing defines, or else what the linker or the loader said.
    std::string error = {};
    bool is_undefined = false;
};

/// Links the plan's compiled units, keeping only what the `exported` symbols use. OpenCV, the
/// handout's mathematics and stand-ins for drawing are added as they turn out to be needed.
Linked link_units(const Submission& submission, const BuildPlan& plan, const Strings& exported,
                  const Kit& kit, const Scratch& scratch);

}  // namespace rasterlab
