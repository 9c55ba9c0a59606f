#include "common/grader/repair/slips.hpp"

#include <algorithm>
#include <utility>

#include "common/support/strings.hpp"

namespace rasterlab::repair {
namespace {

bool is_sum(const Node& node) {
    return node.kind == Kind::binary && (node.op == Op::add || node.op == Op::subtract);
}

bool is_identity(const Value& matrix) {
    for (int i = 0; i < matrix.size(); ++i) {
        const int row = i / matrix.columns;
        const int column = i % matrix.columns;
        if (matrix.at(row, column) != (row == column ? 1 : 0)) {
            return false;
        }
    }
    return true;
}

/// Taking away something that is written costs less than adding what is not.
class Slips {
public:
    explicit Slips(const Seen& seen) : seen_(seen), make_(seen.editor) {}

    std::vector<Edit> all() {
        for (const NodeId id : seen_.working_nodes()) {
            const Node node = seen_[id];
            if (seen_.is_number(id) && seen_.is_whole(id) && node.kind != Kind::number) {
                of_whole(id);
            }
            if (node.kind == Kind::number) {
                of_number(id, node.number);
            } else if (node.kind == Kind::variable && seen_.is_number(id)) {
                of_variable(id);
            } else if (node.kind == Kind::unary && node.op == Op::negate) {
                replace("wrong_sign", 1.8, id, node.children[0]);
            } else if (is_sum(node)) {
                of_sum(id, node);
            } else if (seen_.is_product(id)) {
                of_product(id, node);
            } else if (node.kind == Kind::math) {
                of_math(id, node);
            } else if (node.kind == Kind::method) {
                of_method(id, node);
            } else if (node.kind == Kind::constant && node.op == Op::zero) {
                of_zero(id, node);
            } else if (node.kind == Kind::fill || node.kind == Kind::construct) {
                add_misplaced_entries(seen_, node.children, edits_);
                add_missing_entries(seen_, id, edits_);
            } else if (node.kind == Kind::assign) {
                add_other_indices(seen_, node, edits_);
            } else if (node.kind == Kind::block) {
                add_exchanged_indices(seen_, node.children, edits_);
                of_declarations(id, node);
            }
        }
        of_exchanged_names();
        add_short_blocks(seen_, edits_);
        of_missing_return();
        add_unused_matrices(seen_, edits_);
        return std::move(edits_);
    }

private:
    void add(SlipKind kind, double cost, std::vector<Rewrite> rewrites) {
        edits_.push_back(make_.edit(kind, cost, std::move(rewrites)));
    }
    void replace(SlipKind kind, double cost, NodeId id, NodeId replacement) {
        add(kind, cost, {make_.replace(id, replacement)});
    }
    void negate(double cost, NodeId id) {
        if (!has_minus(id)) {
            add("wrong_sign", cost,
                {make_.wrap(id, [&](NodeId old) { return make_.negated(old); })});
        }
    }

    bool has_minus(NodeId id) const {
        const Node node = seen_[id];
        return node.op == Op::negate ||
               ((seen_.is_product(id) || node.kind == Kind::group) &&
                std::ranges::any_of(node.children, [&](NodeId child) { return has_minus(child); }));
    }

    void of_whole(NodeId id) {
        // Where a value is worked out is a likelier place for its slip than where it is named.
        const double more = seen_[id].kind == Kind::variable ? 0.1 : 0;
        negate(2.2 + more, id);
        add("wrong_factor", 2.6 + more, {make_.wrap(id, [&](NodeId old) {
                return make_.binary(make_.number("2"), Op::multiply, old);
            })});
        add("wrong_factor", 2.6 + more, {make_.wrap(id, [&](NodeId old) {
                return make_.binary(old, Op::divide, make_.number("2"));
            })});
        add("wrong_operator", 3 + more, {make_.wrap(id, [&](NodeId old) {
                return make_.binary(make_.number("1"), Op::divide, old);
            })});
    }

    void of_number(NodeId id, double number) {
        const std::string point = seen_[id].shape.is_integer ? "" : ".0f";
        // Another constant in an axis can dodge the graded calls, and still be wrong for others.
        const NodeId parent = seen_[id].parent;
        if (seen_.is_whole(id) && (number == 0 || number == 1) &&
            (parent == kNoNode || seen_.value(parent).size() != 3)) {
            replace("wrong_number", 2.5, id, make_.number((number == 0 ? "1" : "0") + point));
        }
        if (seen_.is_whole(id) && number != 0) {
            negate(2.3, id);
        } else if (number == 1 || number == 2 || number == 4) {
            replace("wrong_factor", 2.4, id, make_.number((number == 2 ? "1" : "2") + point));
        }
    }

    void of_variable(NodeId id) {
        const std::vector<Variable>& variables = make_.program.variables;
        for (int other = 0; other < static_cast<int>(variables.size()); ++other) {
            if (other != seen_[id].target && variables[other].shape.rows == 0 &&
                !variables[other].shape.is_integer && seen_.is_in_scope(other, id)) {
                replace("wrong_name", 2.9, id, make_.variable(other));
            }
        }
    }

    void of_sum(NodeId id, const Node& node) {
        const auto [left, right] = std::pair(node.children[0], node.children[1]);
        const Op opposite = node.op == Op::add ? Op::subtract : Op::add;
        replace("wrong_sign", 2.25, id, make_.binary(left, opposite, right));
        replace("stray_term", 3.2, id, left);
        // a + b + c, where a + b * c was meant.
        if (const Node first = seen_[left]; is_sum(first)) {
            replace("wrong_operator", 3.2, id,
                    make_.binary(first.children[0], first.op,
                                 make_.binary(first.children[1], Op::multiply, right)));
        } else {
            replace("wrong_operator", 3.2, id, make_.binary(left, Op::multiply, right));
        }
        if (!is_sum(seen_[left])) {
            negate(2.5, left);
        }
        // a + b / c, where (a + b) / c or -(a + b) / c was meant.
        if (const Node last = seen_[right]; seen_.is_product(right)) {
            const auto regrouped = [&](NodeId sum) {
                return make_.binary(sum, last.op, last.children[1]);
            };
            replace("brackets", 2, id, regrouped(make_.binary(left, node.op, last.children[0])));
            if (seen_[left].op == Op::negate) {
                replace("brackets", 2, id,
                        regrouped(make_.negated(
                            make_.binary(seen_[left].children[0], node.op, last.children[0]))));
            }
        }
        // a / b + c, where a / (b + c) was meant, and a + b / c + d for (a + b) / (c + d).
        if (const Node first = seen_[left]; seen_.is_product(left)) {
            replace("brackets", 2, id,
                    make_.binary(first.children[0], first.op,
                                 make_.binary(first.children[1], node.op, right)));
        } else if (is_sum(first) && seen_.is_product(first.children[1])) {
            const Node middle = seen_[first.children[1]];
            replace("brackets", 2.2, id,
                    make_.binary(make_.binary(first.children[0], first.op, middle.children[0]),
                                 middle.op, make_.binary(middle.children[1], node.op, right)));
        }
    }

    void of_product(NodeId id, const Node& node) {
        const auto [left, right] = std::pair(node.children[0], node.children[1]);
        for (const auto& [dropped, kept] : {std::pair(right, left), {left, right}}) {
            if (kept == left || node.op == Op::multiply) {
                const bool is_literal = seen_[dropped].kind == Kind::number;
                replace(is_literal ? SlipKind("wrong_factor") : SlipKind("stray_term"),
                        is_literal ? 2.2 : 3.2, id, kept);
                edits_.back().marks = {seen_[dropped].span};
            }
        }
        if (!seen_.is_number(id) && (node.parent == kNoNode || !seen_.is_product(node.parent))) {
            const std::vector<NodeId> factors = seen_.matrix_factors(id);
            for (size_t one = 0; one < factors.size(); ++one) {
                for (size_t other = 0; other < one; ++other) {
                    // Moving an identity can reorder the others, but they are what is misplaced.
                    const bool moves_nothing = is_identity(seen_.value(factors[other])) ||
                                               is_identity(seen_.value(factors[one]));
                    add("product_order", moves_nothing ? 2.4 : 2,
                        make_.exchange(factors[other], factors[one]));
                }
            }
        }
        if (!seen_.is_number(right)) {
            return;
        }
        replace("wrong_operator", 2.8, id,
                make_.binary(left, node.op == Op::divide ? Op::multiply : Op::divide, right));
        if (node.op == Op::multiply && seen_.is_number(left)) {
            replace("wrong_operator", 3.2, id, make_.binary(left, Op::add, right));
        }
        if (node.op == Op::divide && seen_.is_number(left)) {
            add("wrong_operator", 2.8, make_.exchange(left, right));
        }
        if (node.op == Op::divide && seen_.value(id).is_integer &&
            seen_[right].kind == Kind::number) {
            replace("integer_division", 1, right,
                    make_.number(short_number(seen_[right].number) + ".0f"));
            edits_.back().marks = {node.span};
        }
        // tan(a) / b, where tan(a / b) was meant. Other factors may stand before it.
        const NodeId last = seen_[left].op == Op::multiply ? seen_[left].children[1] : left;
        if (const Node call = seen_[last]; call.kind == Kind::math && call.op <= Op::tan) {
            const NodeId inside = make_.math(call.op, split(make_.program.text(call.span), '(')[0],
                                             make_.binary(call.children[0], node.op, right));
            replace("brackets", 2, id,
                    last == left ? inside
                                 : make_.binary(seen_[left].children[0], Op::multiply, inside));
        }
        // a / b * c, where a / (b * c) was meant.
        if (const Node first = seen_[left]; first.op == Op::divide && node.op == Op::multiply) {
            replace("brackets", 2, id,
                    make_.binary(first.children[0], Op::divide,
                                 make_.binary(first.children[1], Op::multiply, right)));
        }
    }

    void of_math(NodeId id, const Node& node) {
        const NodeId argument = node.children[0];
        if (node.op <= Op::atan) {
            for (const auto& [op, name] :
                 {std::pair(Op::sin, "std::sin"), {Op::cos, "std::cos"}, {Op::tan, "std::tan"}}) {
                if (op != node.op) {
                    replace("wrong_function", 2.4, id, make_.math(op, name, argument));
                }
            }
        }
        if (node.op <= Op::atan || node.op == Op::abs) {
            replace("stray_function", 3.3, id, argument);
        }
        if (const Node quotient = seen_[argument];
            node.op == Op::atan && quotient.op == Op::divide) {
            replace("quadrant_lost", 2, id,
                    make_.add({.kind = Kind::math,
                               .op = Op::atan2,
                               .children = quotient.children,
                               .spelling = "std::atan2"}));
        }
        // tan(a * b), where tan(a) * b was meant.
        const std::string name = split(make_.program.text(node.span), '(')[0];
        if (const Node inside = seen_[argument]; seen_.is_product(argument) &&
                                                 node.children.size() == 1 &&
                                                 seen_[inside.children[1]].kind != Kind::number) {
            replace("brackets", 2, id,
                    make_.binary(make_.math(node.op, name, inside.children[0]), inside.op,
                                 inside.children[1]));
        }
    }

    void of_method(NodeId id, const Node& node) {
        if (node.op == Op::transpose && seen_.value(id).rows == seen_.value(id).columns) {
            replace("transposed", 2, id, node.children[0]);
        }
        if (node.op == Op::cross && node.children.size() == 2) {
            add("cross_order", 2.3, make_.exchange(node.children[0], node.children[1]));
        }
        if (node.op == Op::cross && seen_.is_whole(id)) {
            add("not_unit", 2, {make_.wrap(id, [&](NodeId old) {
                    return make_.method(old, Op::normalized, "normalized");
                })});
        }
        for (int axis = 0; axis < 3; ++axis) {
            const auto op = static_cast<Op>(static_cast<int>(Op::x) + axis);
            if (node.op >= Op::x && node.op <= Op::z && op != node.op) {
                replace("wrong_name", 2.6, id, make_.method(node.children[0], op, {"xyz"[axis]}));
            }
            for (size_t i = 1; node.op == Op::index && i < node.children.size(); ++i) {
                if (const Node index = seen_[node.children[i]];
                    index.kind == Kind::number && index.number != axis) {
                    replace("wrong_name", 2.7, node.children[i],
                            make_.number(std::to_string(axis)));
                    edits_.back().marks = {node.span};
                }
            }
        }
    }

    void of_declarations(NodeId id, const Node& statement) {
        const std::string text(make_.program.text(statement.span));
        const size_t type = text.starts_with("const ") ? 6 : 0;
        if (text.compare(type, 4, "int ") != 0 ||
            std::ranges::none_of(statement.children, [&](NodeId one) {
                const std::vector<NodeId> values = seen_[one].children;
                return values.size() == 1 && seen_.is_number(values[0]) &&
                       !seen_.value(values[0]).is_integer;
            })) {
            return;
        }
        Node floats{.kind = Kind::quotation,
                    .spelling = std::string(text).replace(type, 3, "float")};
        for (const NodeId one : statement.children) {
            Node declaration = seen_[one];
            declaration.shape.is_open = true;
            floats.children.push_back(make_.add(declaration));
        }
        const size_t begin = statement.span.begin + type;
        edits_.push_back({"int_variable",
                          1.2,
                          {{id, make_.add(floats)}},
                          {{statement.span.file, begin, begin + 3}}});
    }

    void of_zero(NodeId id, const Node& node) {
        std::string spelling(make_.program.text(node.span));
        if (const size_t at = spelling.find("Zero"); at != std::string::npos) {
            replace("starts_from_zero", 2, id,
                    make_.add({.kind = Kind::constant,
                               .op = Op::identity,
                               .shape = node.shape,
                               .spelling = spelling.replace(at, 4, "Identity")}));
        }
    }

    /// l = -t and b = -r, where l = -r and b = -t were meant.
    void of_exchanged_names() {
        NodeId earlier = kNoNode;
        for (const NodeId id : seen_.working_nodes()) {
            const NodeId whole = seen_.whole_of(id);
            if (seen_[id].kind != Kind::variable || !seen_.is_number(id) ||
                seen_.sights[whole].row >= 0 || seen_[whole].op != Op::negate ||
                seen_[id].parent != whole) {
                continue;
            }
            if (earlier != kNoNode && seen_.is_in_scope(seen_[id].target, earlier) &&
                seen_.is_in_scope(seen_[earlier].target, id)) {
                add("wrong_name", 3, make_.exchange(earlier, id));
            }
            earlier = id;
        }
    }

    void of_missing_return() {
        const Program& program = make_.program;
        for (const Routine& routine : program.routines) {
            if (routine.body == kNoNode || routine.sort != Routine::Sort::function ||
                routine.returns_nothing) {
                continue;
            }
            const NodeId end = program[routine.body].children.back();
            for (int variable = 0;
                 seen_.sights[end].has_run && variable < static_cast<int>(program.variables.size());
                 ++variable) {
                if (seen_.is_in_scope(variable, end)) {
                    add("missing_return", 1,
                        {make_.insert_before(
                            end, {make_.add({Kind::give, Op::none, {make_.variable(variable)}})})});
                    ++edits_.back().marks[0].end;
                }
            }
        }
    }

    const Seen& seen_;
    const Editor& make_;
    std::vector<Edit> edits_;
};

}  // namespace

std::vector<Edit> general_edits(const Seen& seen) {
    return Slips(seen).all();
}

}  // namespace rasterlab::repair
