#pragma once

#include <memory>

#include "assignment1/judge/scene.hpp"
#include "common/grader/repair/machine.hpp"

namespace rasterlab::assignment1 {

/// What one parameter is given.
struct Slot {
    enum class Takes { number, axis, value };
    Takes takes;
    /// Which of a call's four numbers.
    size_t number = 0;
    repair::Value value = repair::Value(0);
};

bool can_take(const repair::Variable& parameter, Slot::Takes takes);

/// A way to call one of the student's functions in the interpreter.
struct Way {
    std::string name;
    /// It has that function, and only what that uses.
    std::shared_ptr<repair::Program> program;
    const Definition* definition;
    int routine;
    /// Any further parameters take their defaults.
    std::vector<Slot> slots;
    std::vector<Note> notes = {};
    bool negates_planes = false;

    const Source& source() const { return *program->sources[0]; }
    /// Of the name in its definition.
    repair::Span place() const;
};

struct Interpreted {
    Answer answer;
    /// The statement at which it crashed.
    repair::Span stop = {};
    /// Set if the compiled code might answer otherwise.
    std::optional<repair::Unread> doubt = {};
};

Interpreted interpret(const Way& way, const std::vector<Arguments>& calls);

/// On the fixed calls, as the grader judges its rival ways. A doubt is added to `unread`.
std::vector<Finding> findings_of(Function function, const Way& way,
                                 std::vector<repair::Unread>& unread);

struct PrintedValue {
    repair::Span expression;
    repair::Value value;
};

/// The numbers and matrices that one call prints, each as it was the last time.
std::vector<PrintedValue> printed_by(const Way& way, const Arguments& call);

}  // namespace rasterlab::assignment1
