#include "common/grader/repair/printing.hpp"

#include <algorithm>
#include <set>

#include "common/grader/source/syntax/parser.hpp"
#include "common/support/strings.hpp"

namespace rasterlab::repair {
namespace {

constexpr int kTightest = kUnaryPrecedence + 1;

struct Printed {
    std::string text;
    int precedence = kTightest;
};

struct Printer {
    const Program& program;
    const Machine& machine;

    std::string within(NodeId id, int needed) const {
        const Printed printed = print(id);
        // A minus after another would be a decrement.
        const bool needs_parentheses =
            printed.precedence < needed ||
            (needed >= precedence_of(Op::multiply) && needed < kTightest &&
             printed.text.starts_with('-') && machine.resolved(id) != id);
        return needs_parentheses ? "(" + printed.text + ")" : printed.text;
    }

    std::string child(const Node& node, size_t index) const {
        return within(node.children[index], precedence_needed(program, node, index));
    }

    std::string as_written(const Node& node) const {
        std::string text;
        size_t copied = node.span.begin;
        for (size_t i = 0; i < node.children.size(); ++i) {
            const Span& span = program[node.children[i]].span;
            text += std::string(program.text({span.file, copied, span.begin})) + child(node, i);
            copied = span.end;
        }
        return text + std::string(program.text({node.span.file, copied, node.span.end}));
    }

    std::string children_from(const Node& node, size_t first, const std::string& separator) const {
        Strings texts;
        for (size_t i = first; i < node.children.size(); ++i) {
            texts.push_back(child(node, i));
        }
        return join(texts, separator);
    }

    Printed negation(const Node& node) const {
        // -a * b, as people write it, and not -(a * b).
        const Printed operand = print(node.children[0]);
        return operand.precedence >= precedence_of(Op::multiply) && !operand.text.starts_with('-')
                   ? Printed{"-" + operand.text, std::min(operand.precedence, kUnaryPrecedence)}
                   : Printed{"-(" + operand.text + ")", kUnaryPrecedence};
    }

    Printed print(NodeId id) const {
        const Node& node = program[machine.resolved(id)];
        if (node.span.file >= 0) {
            return {as_written(node), precedence_of(program, node)};
        }
        switch (node.kind) {
            case Kind::alias:
                return print(node.children[0]);
            case Kind::unary:
                return negation(node);
            case Kind::binary: {
                const char sign = "+-*/"[static_cast<int>(node.op) - static_cast<int>(Op::add)];
                return {children_from(node, 0, {' ', sign, ' '}), precedence_of(program, node)};
            }
            case Kind::math:
                return {node.spelling + "(" + children_from(node, 0, ", ") + ")"};
            case Kind::method:
                return {child(node, 0) + node.spelling + "(" + children_from(node, 1, ", ") + ")"};
            case Kind::assign:
                return {children_from(node, 0, " = "), 0};
            case Kind::splice:
                return {children_from(node, 0, ", ")};
            case Kind::block:
            case Kind::give:
                return {(node.kind == Kind::give ? "return " : "") + child(node, 0) + ";"};
            case Kind::insertion: {
                // Before a closing brace, a new statement is indented one step more than that.
                const bool is_last = print(node.children.back()).text.empty();
                return {(is_last ? "    " : "") + children_from(node, 0, node.spelling)};
            }
            default:
                return {node.spelling};
        }
    }
};

}  // namespace

std::vector<Replacement> replacements_for(const Program& program, const Machine& machine,
                                          const std::vector<const Edit*>& edits) {
    std::set<NodeId> targets;
    for (const Edit* edit : edits) {
        for (const Rewrite& rewrite : edit->rewrites) {
            targets.insert(rewrite.target);
        }
    }
    const Printer printer{program, machine};
    std::vector<Replacement> replacements;
    for (const NodeId target : targets) {
        const NodeId parent = program[target].parent;
        NodeId above = parent;
        while (above != kNoNode && !targets.contains(above)) {
            above = program[above].parent;
        }
        if (above != kNoNode) {
            continue;
        }
        std::string text = printer.print(target).text;
        if (parent != kNoNode) {
            const std::vector<NodeId>& siblings = program[parent].children;
            text = printer.child(program[parent],
                                 std::ranges::find(siblings, target) - siblings.begin());
        }
        replacements.push_back({program[target].span, text});
    }
    return replacements;
}

}  // namespace rasterlab::repair
