#pragma once

#include "common/grader/repair/edit.hpp"

namespace rasterlab::repair {

/// A function's nodes, and what each gave in one run.
struct Seen {
    Editor editor;
    int routine;
    std::vector<Sight> sights;

    /// A copy, because making an edit moves the nodes.
    Node operator[](NodeId id) const { return editor.program[id]; }
    const Value& value(NodeId id) const { return sights[id].value; }
    bool is_number(NodeId id) const {
        return sights[id].has_run && editor.program[id].kind < Kind::declare &&
               value(id).is_number();
    }
    bool is_entry(NodeId id, int row, int column) const {
        return sights[id].row == row && sights[id].column == column;
    }
    bool is_product(NodeId id) const;
    /// The matrices that it multiplies, from left to right.
    std::vector<NodeId> matrix_factors(NodeId id) const;

    /// The nodes that ran and compute something, as an index or a loop's counter does not.
    std::vector<NodeId> working_nodes() const;
    /// Whether it is all that is assigned, returned, passed to a helper or put in an entry.
    bool is_whole(NodeId id) const;
    /// The whole that it is part of.
    NodeId whole_of(NodeId id) const;
    /// The statement of a block that it is part of.
    NodeId statement_of(NodeId id) const;
    bool is_in_scope(int variable, NodeId id) const;
    /// Whether it is in the function itself, and not in a helper.
    bool is_at_home(NodeId id) const;
};

}  // namespace rasterlab::repair
