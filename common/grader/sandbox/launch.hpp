#pragma once

#include <sys/resource.h>

#include <array>

#include "common/grader/sandbox/descriptor.hpp"
#include "common/grader/sandbox/sandbox.hpp"

namespace rasterlab {

struct Child {
    /// It leads a process group of its own.
    pid_t id = -1;
    /// The reading ends of its standard output, standard error and result.
    std::array<Descriptor, 3> streams;
};

struct ResourceLimit {
    decltype(RLIMIT_AS) resource;
    rlim_t value;
    /// The flag of `ulimit` that sets it, and the size of that flag's unit.
    char flag;
    rlim_t unit;
};

/// What the job is due. It gets less where this process itself has less.
std::array<ResourceLimit, 6> limits_of(const Job& job);

/// Starts the job with every layer in place. Throws GraderError if one cannot be applied.
Child launch(const Job& job);

}  // namespace rasterlab
