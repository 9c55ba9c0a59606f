#pragma once

#include <functional>
#include <optional>

#include "common/grader/sandbox/scratch.hpp"

namespace rasterlab {

/// What has been compiled in this run, so that identical answers are compiled once. It is all in
/// files, so workers share it.
class CompileMemo {
public:
    CompileMemo() { folder_.reclaim(); }

    /// The compiler's errors, or nothing if it wrote the object file.
    using Errors = std::optional<std::string>;

    /// Calls `compile`, unless it has returned for this key before. The object file is then copied.
    Errors once(const std::string& key, const fs::path& object,
                const std::function<Errors()>& compile) const;

private:
    Scratch folder_;
};

}  // namespace rasterlab
