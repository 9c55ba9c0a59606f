#pragma once

#include <variant>

#include "common/grader/compile/diagnostics.hpp"
#include "common/grader/compile/symbols.hpp"

namespace rasterlab {

/// A wanted function that the compiler found a way to call.
struct Entry {
    Probe probe;
    /// Which of the wanted forms it takes, counted from 0.
    size_t form;
    /// What the runner knows it by.
    std::string symbol;
};

enum class Dialect {
    /// The fastest compiler, everything precompiled, and a stand-in for OpenCV.
    quick,
    /// GCC, C++20, and the real OpenCV if the code seems to use it.
    gcc,
    /// As the course builds it: GCC, C++17, the real OpenCV, and nothing precompiled.
    plain
};

struct Attempt {
    Dialect dialect;
    bool is_trimmed;
    /// Without them, the only question is whether the student's text compiles.
    bool has_probes = true;
    /// Where an earlier attempt failed. If that is a unit, it goes first, so that failing is quick.
    const Source* suspect = nullptr;
    /// Functions that an earlier attempt left out for an error, and could not do without.
    std::set<const Definition*> needed = {};
};

struct Library {
    /// A shared object, for the runner of the toolchain's fast kit.
    std::string bytes;
    std::vector<Entry> entries;
    /// What its units define.
    std::vector<Symbol> symbols;
    /// Every file that went into it, the units first.
    Sources sources;
    size_t unit_count;
    /// An official function has no entry, and its name is in the text that was left out.
    bool may_have_lost_function = false;
    /// Why it has no entries, if the code compiled only without the calls to it.
    std::string calling_error = {};
    Attempt made_by = {};
};

struct Failure {
    enum class Step { compile, link, undefined };
    Step step;
    Diagnosis diagnosis;
    /// As in `Attempt`.
    std::set<const Definition*> needed = {};
};

/// Compiles, links and loads in one way. Throws GraderError or Rejection as `run_tool` does.
std::variant<Library, Failure> try_build(Toolchain& toolchain, const Submission& submission,
                                         BuildPlan plan, const Attempt& attempt);

}  // namespace rasterlab
