#pragma once

#include <optional>

#include "common/grader/compile/compiler.hpp"
#include "common/grader/compile/memo.hpp"

namespace rasterlab {

/// An assignment's files, or folders of them, that are compiled with each submission.
using KitSources = std::vector<fs::path>;

/// What is made once for a compiler and then shared by every submission: the precompiled header and
/// the runner. It lives in the cache, where jobs can read it and not write.
struct Kit {
    Compiler compiler;
    fs::path folder;
    /// The compiler and the flags that the precompiled header was made with.
    Strings command;
    /// Keeps other runs from sweeping the folder away.
    Descriptor in_use;
};

/// Finds the kit, or makes it if there is none or the compiler or a header has changed.
/// One that root has made serves every user, as a hosted grader's image needs.
/// Any number of processes may ask at once. Throws GraderError if it cannot be made.
Kit open_kit(const Compiler& compiler, const KitSources& assignment_sources);

/// Throws GraderError if one of its files, or a header that it was made from, has changed or gone.
void require_intact(const Kit& kit);

/// The flags that bring in the kit's precompiled header. `is_full` affects only speed.
Strings prelude_flags(const Kit& kit, bool is_full);

/// The kits of this machine, each opened when it is first needed.
class Toolchain {
public:
    /// The sources hold the assignment's calling.hpp, and perhaps warm_up.hpp and warm_up_full.hpp.
    explicit Toolchain(KitSources assignment_sources)
        : assignment_sources_(std::move(assignment_sources)) {}

    /// Clang's if there is one that works, as it is several times faster; otherwise GCC's.
    const Kit& fast();
    /// GCC decides whether a submission compiles.
    const Kit& gcc();

    /// From now on, identical text is compiled once.
    void start_remembering() { memo_.emplace(); }
    /// Null until then.
    CompileMemo* memo() { return memo_ ? &*memo_ : nullptr; }

private:
    KitSources assignment_sources_;
    bool has_tried_clang_ = false;
    std::optional<Kit> clang_;
    std::optional<Kit> gcc_;
    std::optional<CompileMemo> memo_;
};

/// Changes whenever a grade might: with this program, its data, the compilers or their headers.
std::string grader_fingerprint(Toolchain& toolchain, const std::vector<fs::path>& data_folders);

}  // namespace rasterlab
