#include "common/grader/repair/seen.hpp"

#include <utility>

namespace rasterlab::repair {
namespace {

bool is_bookkeeping(const Program& program, NodeId id) {
    for (NodeId above = program[id].parent; above != kNoNode;
         id = std::exchange(above, program[above].parent)) {
        const Node& node = program[above];
        const bool is_first = node.children[0] == id;
        if ((node.kind == Kind::method && node.op <= Op::column && !is_first) ||
            node.kind == Kind::constant || node.kind == Kind::print || node.kind == Kind::demand ||
            (node.kind == Kind::loop && node.children[3] != id) ||
            (node.kind == Kind::construct && node.children.size() == 2 && !node.shape.is_turn) ||
            ((node.kind == Kind::branch || node.kind == Kind::choice) && is_first)) {
            return true;
        }
    }
    return false;
}

}  // namespace

bool Seen::is_product(NodeId id) const {
    const Node& node = editor.program[id];
    return node.kind == Kind::binary && (node.op == Op::multiply || node.op == Op::divide);
}

std::vector<NodeId> Seen::matrix_factors(NodeId id) const {
    const Node& node = editor.program[id];
    if (node.kind != Kind::binary || node.op != Op::multiply) {
        return is_number(id) ? std::vector<NodeId>() : std::vector{id};
    }
    std::vector<NodeId> factors = matrix_factors(node.children[0]);
    append(factors, matrix_factors(node.children[1]));
    return factors;
}

std::vector<NodeId> Seen::working_nodes() const {
    std::vector<NodeId> nodes;
    for (NodeId id = 0; id < static_cast<NodeId>(sights.size()); ++id) {
        if (sights[id].has_run && editor.program[id].span.file >= 0 &&
            !is_bookkeeping(editor.program, id)) {
            nodes.push_back(id);
        }
    }
    return nodes;
}

bool Seen::is_whole(NodeId id) const {
    const Node& node = editor.program[id];
    if (node.parent == kNoNode || node.kind == Kind::assign) {
        return node.parent == kNoNode;
    }
    const Node& parent = editor.program[node.parent];
    return parent.kind == Kind::declare || parent.kind == Kind::give || parent.kind == Kind::fill ||
           parent.kind == Kind::assign || parent.kind == Kind::call ||
           (parent.kind == Kind::construct && parent.children.size() > 2);
}

NodeId Seen::whole_of(NodeId id) const {
    while (!is_whole(id)) {
        id = editor.program[id].parent;
    }
    return id;
}

NodeId Seen::statement_of(NodeId id) const {
    const Program& program = editor.program;
    while (program[id].parent != kNoNode &&
           !(program[program[id].parent].kind == Kind::block &&
             program.text(program[program[id].parent].span).starts_with('{'))) {
        id = program[id].parent;
    }
    return id;
}

bool Seen::is_in_scope(int variable, NodeId id) const {
    return lies_in(editor.program[id].span, editor.program.variables[variable].scope);
}

bool Seen::is_at_home(NodeId id) const {
    const Program& program = editor.program;
    return lies_in(program[id].span, program[program.routines[routine].body].span);
}

}  // namespace rasterlab::repair
