#pragma once

#include <functional>
#include <map>
#include <mutex>
#include <optional>

#include "common/sandbox/scratch.hpp"

namespace rasterlab {

/// What has been compiled in this run, so that identical answers are compiled once. Threads may
/// share it.
class CompileMemo {
public:
    /// The compiler's errors, or nothing if it wrote the object file.
    using Errors = std::optional<std::string>;

    /// Calls `compile`, unless it has returned for this key before. The object file is then copied.
    Errors once(const std::string& key, const fs::path& object,
                const std::function<Errors()>& compile);

private:
    struct Entry {
        std::mutex turn;
        Errors errors;
    };

    Scratch folder_;
    std::mutex mutex_;
    std::map<std::string, Entry> entries_;
};

}  // namespace rasterlab
