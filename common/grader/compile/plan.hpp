#pragma once

#include "common/grader/intake/submission.hpp"
#include "common/judging/conventions.hpp"

namespace rasterlab {

/// A function to call, wherever the compiler finds one of this name.
struct Wanted {
    std::string name;
    /// The alias in the assignment's calling.hpp that lists the forms of arguments to try.
    std::string forms;
    /// Students may leave it out.
    bool is_bonus = false;
    /// False for a name that the student may have given it in place of the assignment's.
    bool is_official = true;
    /// It earns nothing, so an error in it need not stop the build.
    bool is_dispensable = false;
    /// The one unit to ask for it, and the class to look in, where the source shows them. Each
    /// saves compiling.
    const Source* unit = nullptr;
    std::string scope = {};
};

/// A definition that reports to the runner whenever `main` calls it.
struct Watched {
    const Source* source;
    const Definition* definition;
    /// The struct in the assignment's calling.hpp that it reports through.
    std::string watcher;
};

/// An expression whose value passes through a function of the assignment's calling.hpp, which may
/// note it or put another in its place.
struct Rerouted {
    const Source* source;
    TokenRange expression;
    std::string through;
};

/// What to build from a submission.
struct BuildPlan {
    Sources units;
    std::vector<Wanted> wanted;
    /// The handout's header of declarations, which the student's definitions may have outgrown.
    std::string interface_header = {};
    /// Other functions that calling.hpp calls, which trimming must keep.
    Strings also_called = {};
    /// The classes that only draw. Their functions do nothing where they are not needed or not
    /// there.
    Strings drawing_classes = {};
    /// Code with one of these words is quicker to compile with the kit's warm_up_full.hpp.
    Strings rarer_words = {};
    /// So that a crash can be traced to its line.
    bool keeps_lines = false;
    bool has_main = false;
    /// They are numbered by their place here.
    std::vector<Watched> watched = {};
    std::vector<Rerouted> rerouted = {};
    /// Why no error in it can be laid to the student for sure, if that is known beforehand.
    Text doubt = {};
    /// The course's, for telling which way of calling a function is the right one.
    Conventions conventions = {};

    bool wants(std::string_view name) const { return has(wanted, name, &Wanted::name); }
};

}  // namespace rasterlab
