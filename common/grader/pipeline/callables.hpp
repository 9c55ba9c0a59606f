#pragma once

#include <map>
#include <memory>
#include <set>

#include "common/grader/compile/attempt.hpp"
#include "common/grader/compile/run.hpp"

namespace rasterlab {

/// The name of a submission's library in the runner's folder.
constexpr const char* kAnswerLibrary = "answer.so";

/// What the source showed about a function, and the assignment must remember in order to call it.
struct Traits {
    /// Its program passes the near and far planes as negative z coordinates.
    bool takes_negative_planes = false;
    /// It is written against the handout's header, and not in the course's framework.
    bool is_in_handout = false;
    /// Calling it means running the student's `main`. The rest are about that program.
    bool is_run_by_main = false;
    bool is_untouched = false;
    /// It may count on the size of canvas that `main` chose.
    bool may_assume_size = false;
    bool mentions_bonus = false;
    /// The keyboard or an argument may switch the bonus on.
    bool takes_choices = false;
    /// The arguments of each of its program's calls to it, if the text has them all as numbers.
    std::vector<std::vector<float>> own_arguments = {};
};

/// One of the assignment's functions, as a submission has it.
struct Callable {
    /// Empty if it cannot be called.
    RunMode mode = {};
    /// Its "file:line". Empty if it is not written at all.
    std::string where = {};
    Traits traits = {};
};

/// A submission's compiled code, and which parts of it are graded.
struct Callables {
    /// By the names that the modes use.
    std::map<std::string, std::string> libraries = {};
    /// By the names that the assignment gives them. None means that there is no answer.
    std::map<std::string, Callable> functions = {};
    std::vector<Note> notes = {};
    /// The names of the answer's files in the order that they were staged, if crashes are traced.
    Strings traced_files = {};
    /// Those under which they were chosen, and are to be judged.
    Conventions conventions = {};
    /// They were built to prove or trace a cause, so only findings and checks will be read.
    bool is_trial = false;
};

/// Takes each wanted function under its own name, and leaves a doubt for any that it cannot
/// call, unless that is a bonus which is not written at all.
Callables find_by_name(const Submission& submission, Toolchain& toolchain, const BuildPlan& plan,
                       const Library& library);

/// The guesses that are made in a build for finding causes, by their numbers.
using Switches = std::set<int>;

/// Calls a submission's functions, each time in a fresh, confined process. `kit` must outlive it.
/// Its copies share one log of the calls.
class Runner {
public:
    /// `names` are all the assignment's functions, whether the submission has them or not.
    Runner(const Callables& callables, const Strings& names, const Kit& kit);

    /// Throws GraderError for any other name.
    Callable function(const std::string& name) const;

    /// Throws GraderError if the function has no mode.
    RunEnd call(const Callable& function, const std::vector<Call>& calls) const;

    /// A copy whose calls are made with those switches on.
    Runner with(const Switches& on) const;
    /// Whether a call through such a copy has asked about the switch.
    bool has_reached(int number) const { return log_->reached.contains(number); }

    /// A doubt for each way in which the confinement has hindered the calls so far.
    const std::vector<Note>& hindrances() const { return log_->hindrances; }

    /// Makes again the scored calls to the functions that have findings, and tells whether any
    /// gives another result.
    bool runs_disagree(const std::vector<Finding>& findings) const;

    const Conventions& conventions() const { return conventions_; }
    bool is_trial() const { return is_trial_; }

private:
    struct Run {
        RunMode mode;
        std::vector<Call> calls;
        size_t hash_of_results;
    };
    struct Log {
        std::vector<Run> scored_runs;
        std::vector<Note> hindrances;
        Switches reached;
    };

    std::map<std::string, Callable> functions_;
    Strings traced_files_;
    Conventions conventions_;
    bool is_trial_;
    std::optional<Switches> switches_;
    const Kit* kit_;
    std::shared_ptr<Scratch> folder_ = std::make_shared<Scratch>();
    std::shared_ptr<Log> log_ = std::make_shared<Log>();
};

/// Calls its functions by name.
Caller confined_caller(const Runner& runner);

}  // namespace rasterlab
