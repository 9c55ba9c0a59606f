#pragma once

#include <array>

#include "common/sandbox/descriptor.hpp"
#include "common/sandbox/sandbox.hpp"

namespace rasterlab {

struct Child {
    /// It leads a process group of its own.
    pid_t id = -1;
    /// The reading ends of its standard output, standard error and result.
    std::array<Descriptor, 3> streams;
};

/// Starts the job with every layer in place. Throws GraderError if one cannot be applied.
Child launch(const Job& job);

}  // namespace rasterlab
