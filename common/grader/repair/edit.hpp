#pragma once

#include <functional>

#include "common/grader/repair/machine.hpp"
#include "common/grader/repair/slip_messages.hpp"

namespace rasterlab::repair {

struct Rewrite {
    NodeId target;
    NodeId replacement;
    /// A node within the replacement that stands for whatever the target was, if there is one. Such
    /// rewrites can be laid on top of others.
    NodeId former = kNoNode;
};

/// The undoing of one slip.
struct Edit {
    SlipKind kind;
    /// The rarer the slip, the higher: 1 for the commonest, and about 3 for a typing error.
    double cost;
    std::vector<Rewrite> rewrites;
    /// The code to point at.
    std::vector<Span> marks;

    NodeId site() const { return rewrites.front().target; }
};

/// False, with nothing changed, if it would replace what another edit has replaced.
bool apply(const Edit& edit, Machine& machine);
/// Edits are undone last first.
void undo(const Edit& edit, Machine& machine);

/// Makes the nodes that edits put in.
struct Editor {
    Program& program;

    NodeId add(Node node) const;
    NodeId number(const std::string& digits) const;
    NodeId variable(int index) const;
    NodeId negated(NodeId operand) const;
    NodeId binary(NodeId left, Op op, NodeId right) const;
    /// Such as std::tan(argument), and object.name().
    NodeId math(Op op, const std::string& name, NodeId argument) const;
    NodeId method(NodeId object, Op op, const std::string& name) const;
    NodeId entry(int matrix, int row, int column) const;
    NodeId assignment(NodeId place, NodeId value) const;
    NodeId statement(NodeId expression) const;

    /// `replacement` may be a node of the student's, or one made above.
    Rewrite replace(NodeId target, NodeId replacement) const;
    Rewrite wrap(NodeId target, const std::function<NodeId(NodeId)>& around) const;
    Rewrite insert_before(NodeId target, const std::vector<NodeId>& statements) const;
    /// The same for statements that are written out. Nothing if they cannot be read.
    std::optional<Rewrite> insert_lines(NodeId target, const std::string& lines) const;
    std::vector<Rewrite> exchange(NodeId one, NodeId other) const;

    /// An edit that points at what it rewrites.
    Edit edit(SlipKind kind, double cost, std::vector<Rewrite> rewrites) const;
};

}  // namespace rasterlab::repair
