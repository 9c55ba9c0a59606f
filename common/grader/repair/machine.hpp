#pragma once

#include <optional>
#include "common/grader/repair/value.hpp"

namespace rasterlab::repair {

/// What one node gave, the last time that it ran.
struct Sight {
    bool has_run = false;
    Value value = Value(0);
    /// Where it went, if it is an entry of a square matrix that is written out.
    int row = -1;
    int column = -1;
};

enum class Ending { returned, no_return, failed };

/// Why a run may not end as the compiled code's would. Up to `assertion`, that code surely aborts.
enum class Trouble {
    none,
    too_many,
    too_few,
    index,
    block,
    assertion,
    sizes,
    unset,
    overflow,
    endless,
    too_deep
};

struct Run {
    Ending ending = Ending::failed;
    /// The first, and where it was met. The run goes on past an unset variable or an overflow.
    Trouble trouble = Trouble::none;
    /// With no trouble and no return, it is the end of the function that lacks one.
    NodeId where = kNoNode;
    Value result = Value(0);
    /// The square matrices that were written out entry by entry, as they were on being finished.
    std::vector<Value> written;
};

/// The most statements that one run may take.
constexpr int kMaxSteps = 2000;

/// Runs a program's tree. Any node can be made to stand for another, which is how edits are tried.
class Machine {
public:
    explicit Machine(const Program& program) : program_(program) {}

    NodeId resolved(NodeId id) const {
        return id < static_cast<int>(stands_for_.size()) ? stands_for_[id] : id;
    }
    bool is_students(NodeId id) const { return program_[id].span.file >= 0; }
    void redirect(NodeId id, NodeId to);

    /// Parameters beyond the arguments take their defaults. `sights`, if given, gets one for each
    /// node.
    void run(int routine, const std::vector<Value>& arguments, Run& run,
             std::vector<Sight>* sights = nullptr);

private:
    /// A rectangle of a matrix. It has no rows if it is one entry.
    struct Part {
        int row = 0;
        int column = 0;
        int rows = 0;
        int columns = 0;
        /// Then it is a column, whose entries come from along the matrix's diagonal.
        bool is_diagonal = false;
    };
    /// What can be assigned to: a variable, or a part of one.
    struct Place {
        int variable = -1;
        std::optional<Part> part = {};
    };

    // machine.cpp
    void execute(NodeId id);
    void evaluate(NodeId id, Value& value);
    double number(NodeId id);
    void call(const Node& node, Value& value);
    void enter(const Routine& routine, size_t given, Value& value);
    void repeat(const Node& loop);
    void math(const Node& node, Value& value);
    void note(Trouble trouble, NodeId where);
    void require(bool is_fine, Trouble trouble = Trouble::sizes) {
        if (!is_fine && !has_failed_) {
            note(trouble, statement_);
            has_failed_ = true;
        }
    }
    /// Converts it, as for a variable of that shape.
    void fit(Value& value, const Shape& shape);
    void check_range(const Value& value);

    // machine_matrices.cpp
    void method(const Node& node, Value& value);
    void assign(const Node& node, Value& value);
    void construct(const Node& node, Value& value);
    void fill(const Node& node, size_t first_entry, Value& matrix, const Part& part);
    void fill_place(const Node& node, Value& value);
    Part part_of(const Node& node, const Value& matrix);
    Place place_of(NodeId id);
    static Value take(const Value& matrix, const Part& part);
    Value load(const Place& place) const;
    void store(const Place& place, Value value);

    const Program& program_;
    std::vector<NodeId> stands_for_;
    std::vector<Value> variables_;
    /// For each variable, which of the run's written matrices it is filling in, or -1.
    std::vector<int> filling_;
    Run* run_ = nullptr;
    std::vector<Sight>* sights_ = nullptr;
    Value returned_;
    int steps_ = 0;
    int depth_ = 0;
    NodeId statement_ = kNoNode;
    /// A return, break or continue that is under way. Otherwise a block.
    Kind jump_ = Kind::block;
    bool has_failed_ = false;
    bool lacks_return_ = false;
};

}  // namespace rasterlab::repair
