#include "common/grader/repair/edit.hpp"

#include <algorithm>

#include "common/grader/source/syntax/parser.hpp"
#include "common/support/strings.hpp"

namespace rasterlab::repair {
namespace {

/// A line end, and the margin of the line that the node starts on.
std::string new_line_at(const Program& program, NodeId id) {
    const Span span = program[id].span;
    const std::string& text = program.sources[span.file]->code.text;
    const size_t line = text.rfind('\n', span.begin) + 1;
    return "\n" + text.substr(line, text.find_first_not_of(" \t", line) - line);
}

}  // namespace

bool apply(const Edit& edit, Machine& machine) {
    if (std::ranges::any_of(edit.rewrites, [&](const Rewrite& rewrite) {
            const NodeId now = machine.resolved(rewrite.target);
            // What was moved here from elsewhere is not what the edit was made for.
            return now != rewrite.target && (rewrite.former == kNoNode || machine.is_students(now));
        })) {
        return false;
    }
    for (const auto& [target, replacement, former] : edit.rewrites) {
        if (former != kNoNode) {
            machine.redirect(former, machine.resolved(target));
        }
        machine.redirect(target, replacement);
    }
    return true;
}

void undo(const Edit& edit, Machine& machine) {
    for (const auto& [target, replacement, former] : edit.rewrites) {
        machine.redirect(target, former != kNoNode ? machine.resolved(former) : target);
    }
}

NodeId Editor::add(Node node) const {
    program.nodes.push_back(std::move(node));
    return static_cast<NodeId>(program.nodes.size()) - 1;
}

NodeId Editor::number(const std::string& digits) const {
    return add(number_node(digits).value());
}

NodeId Editor::variable(int index) const {
    return add(
        {.kind = Kind::variable, .target = index, .spelling = program.variables[index].name});
}

NodeId Editor::negated(NodeId operand) const {
    return add({Kind::unary, Op::negate, {operand}});
}

NodeId Editor::binary(NodeId left, Op op, NodeId right) const {
    return add({Kind::binary, op, {left, right}});
}

NodeId Editor::math(Op op, const std::string& name, NodeId argument) const {
    return add({.kind = Kind::math,
                .op = op,
                .children = {argument},
                .shape = {.is_open = true},
                .spelling = name});
}

NodeId Editor::method(NodeId object, Op op, const std::string& name) const {
    return add({.kind = Kind::method, .op = op, .children = {object}, .spelling = "." + name});
}

NodeId Editor::entry(int matrix, int row, int column) const {
    return add({Kind::method,
                Op::index,
                {variable(matrix), number(std::to_string(row)), number(std::to_string(column))}});
}

NodeId Editor::assignment(NodeId place, NodeId value) const {
    return add({Kind::assign, Op::none, {place, value}});
}

NodeId Editor::statement(NodeId expression) const {
    return add({Kind::block, Op::none, {expression}});
}

Rewrite Editor::replace(NodeId target, NodeId replacement) const {
    // Through an alias, so that the student's node keeps whatever edits it has.
    const bool is_students = program[replacement].span.file >= 0;
    return {target, is_students ? add({Kind::alias, Op::none, {replacement}}) : replacement};
}

Rewrite Editor::wrap(NodeId target, const std::function<NodeId(NodeId)>& around) const {
    const NodeId former = add({Kind::skipped});
    return {target, around(former), former};
}

Rewrite Editor::insert_before(NodeId target, const std::vector<NodeId>& statements) const {
    return wrap(target, [&](NodeId former) {
        Node node{.kind = Kind::insertion,
                  .children = statements,
                  .spelling = new_line_at(program, target)};
        node.children.push_back(former);
        return add(node);
    });
}

std::optional<Rewrite> Editor::insert_lines(NodeId target, const std::string& lines) const {
    const Span place = program[target].span;
    const std::optional<NodeId> block = parse_statements(program, lines, place);
    if (!block) {
        return std::nullopt;
    }
    const std::string spelling = join(split(lines, '\n'), new_line_at(program, target));
    return insert_before(
        target, {add({.kind = Kind::quotation, .children = {*block}, .spelling = spelling})});
}

std::vector<Rewrite> Editor::exchange(NodeId one, NodeId other) const {
    return {{one, add(program[other])}, {other, add(program[one])}};
}

Edit Editor::edit(SlipKind kind, double cost, std::vector<Rewrite> rewrites) const {
    Edit edit{kind, cost, std::move(rewrites), {}};
    for (const Rewrite& rewrite : edit.rewrites) {
        edit.marks.push_back(program[rewrite.target].span);
    }
    return edit;
}

}  // namespace rasterlab::repair
