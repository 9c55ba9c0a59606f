// The machine's statements, arithmetic and calls.
#include "common/grader/repair/machine.hpp"

#include <cmath>
#include <limits>
#include <utility>

namespace rasterlab::repair {
namespace {

constexpr int kMaxCallDepth = 8;

}  // namespace

void Machine::redirect(NodeId id, NodeId to) {
    while (stands_for_.size() < program_.nodes.size()) {
        stands_for_.push_back(static_cast<NodeId>(stands_for_.size()));
    }
    stands_for_[id] = to;
}

void Machine::run(int routine, const std::vector<Value>& arguments, Run& run,
                  std::vector<Sight>* sights) {
    variables_.resize(program_.variables.size(), Value(0));
    filling_.assign(variables_.size(), -1);
    run_ = &run;
    run.written.clear();
    run.trouble = Trouble::none;
    run.where = kNoNode;
    sights_ = sights;
    if (sights != nullptr) {
        sights->assign(program_.nodes.size(), {});
    }
    steps_ = depth_ = 0;
    has_failed_ = lacks_return_ = false;
    jump_ = Kind::block;
    const Routine& function = program_.routines[routine];
    statement_ = function.body;
    for (size_t i = 0; i < arguments.size(); ++i) {
        variables_[function.parameters.at(i)] = arguments[i];
    }
    enter(function, arguments.size(), run.result);
    const Ending if_complete = has_failed_ ? Ending::failed : Ending::returned;
    run.ending = lacks_return_ ? Ending::no_return : if_complete;
}

void Machine::note(Trouble trouble, NodeId where) {
    if (run_->trouble == Trouble::none && !has_failed_) {
        run_->trouble = trouble;
        run_->where = where;
    }
}

void Machine::check_range(const Value& value) {
    if (value.is_integer && !(std::abs(value.number()) <= std::numeric_limits<int>::max())) {
        note(Trouble::overflow, statement_);
    }
}

void Machine::fit(Value& value, const Shape& shape) {
    require(convert(value, shape));
    check_range(value);
}

void Machine::enter(const Routine& routine, size_t given, Value& value) {
    value.set_number(0);
    require(routine.body != kNoNode && depth_ < kMaxCallDepth, Trouble::too_deep);
    require(++steps_ < kMaxSteps, Trouble::endless);
    for (size_t i = 0; i < routine.parameters.size() && !has_failed_; ++i) {
        const Variable& parameter = program_.variables[routine.parameters[i]];
        require(i < given || parameter.default_value != kNoNode);
        if (i >= given && !has_failed_) {
            evaluate(parameter.default_value, variables_[routine.parameters[i]]);
        }
        // What a reference leads to may be unset, and stays so.
        if (!variables_[routine.parameters[i]].is_unset) {
            fit(variables_[routine.parameters[i]], parameter.shape);
        }
    }
    if (has_failed_) {
        return;
    }
    ++depth_;
    if (routine.sort == Routine::Sort::function) {
        const NodeId caller = statement_;
        execute(routine.body);
        const bool has_returned = std::exchange(jump_, Kind::block) == Kind::give;
        if (!has_returned && !has_failed_ && !routine.returns_nothing) {
            note(Trouble::none, program_[routine.body].children.back());
            lacks_return_ = has_failed_ = true;
        }
        value = has_returned ? returned_ : value;
        statement_ = caller;
    } else {
        evaluate(routine.body, value);
    }
    --depth_;
    if (!routine.returns_nothing) {
        fit(value, routine.result);
    }
}

void Machine::call(const Node& node, Value& value) {
    const Routine& routine = program_.routines[node.target];
    const auto is_result = [&](size_t i) {
        const Variable& parameter = program_.variables[routine.parameters[i]];
        return parameter.is_reference && !parameter.is_constant;
    };
    std::vector<Value> arguments(node.children.size());
    for (size_t i = 0; i < arguments.size(); ++i) {
        if (is_result(i)) {
            arguments[i] = load(place_of(node.children[i]));
        } else {
            evaluate(node.children[i], arguments[i]);
        }
    }
    for (size_t i = 0; i < arguments.size(); ++i) {
        variables_[routine.parameters[i]] = arguments[i];
    }
    enter(routine, arguments.size(), value);
    for (size_t i = 0; i < arguments.size(); ++i) {
        if (is_result(i) && !variables_[routine.parameters[i]].is_unset) {
            store(place_of(node.children[i]), variables_[routine.parameters[i]]);
        }
    }
}

void Machine::repeat(const Node& loop) {
    const NodeId own = statement_;
    execute(loop.children[0]);
    for (statement_ = own; !has_failed_ && jump_ == Kind::block && number(loop.children[1]) != 0;
         statement_ = own) {
        execute(loop.children[3]);
        jump_ = jump_ == Kind::next_round ? Kind::block : jump_;
        execute(loop.children[2]);
    }
    jump_ = jump_ == Kind::leave_loop ? Kind::block : jump_;
}

void Machine::execute(NodeId id) {
    if (has_failed_ || jump_ != Kind::block) {
        return;
    }
    statement_ = id;
    require(++steps_ < kMaxSteps, Trouble::endless);
    if (sights_ != nullptr) {
        (*sights_)[id].has_run = true;
    }
    const Node& node = program_[resolved(id)];
    const std::vector<NodeId>& children = node.children;
    Value value;
    switch (node.kind) {
        case Kind::skipped:
            break;
        case Kind::block:
        case Kind::insertion:
        case Kind::quotation:
        case Kind::alias:
            for (const NodeId child : children) {
                execute(child);
            }
            break;
        case Kind::declare: {
            // An edit may have freed it of its type.
            const Shape& shape =
                node.shape.is_open ? node.shape : program_.variables[node.target].shape;
            if (children.empty()) {
                construct({.kind = Kind::construct, .shape = shape}, value);
            } else {
                evaluate(children[0], value);
            }
            fit(value, shape);
            value.is_unset = children.empty() && !shape.is_open && shape.rows == 0;
            variables_[node.target] = value;
            filling_[node.target] = -1;
            break;
        }
        case Kind::branch:
            if (const size_t taken = number(children[0]) != 0 ? 1 : 2; taken < children.size()) {
                execute(children[taken]);
            }
            break;
        case Kind::loop:
            repeat(node);
            break;
        case Kind::give:
            value.set_number(NAN);
            if (!children.empty()) {
                evaluate(children[0], value);
            }
            returned_ = value;
            jump_ = Kind::give;
            break;
        case Kind::leave_loop:
        case Kind::next_round:
            jump_ = node.kind;
            break;
        case Kind::demand:
            require(!children.empty() && number(children[0]) != 0, Trouble::assertion);
            break;
        case Kind::print:
            for (size_t i = 0; i < children.size() && !has_failed_; ++i) {
                statement_ = children[i];
                evaluate(children[i], value);
            }
            break;
        default:
            evaluate(id, value);
    }
}

double Machine::number(NodeId id) {
    Value value;
    evaluate(id, value);
    require(value.size() <= 1);
    return value.number();
}

void Machine::math(const Node& node, Value& value) {
    const std::vector<NodeId>& children = node.children;
    evaluate(children[0], value);
    Value second = value;
    if (node.op == Op::sincos && children.size() == 3) {
        apply_math(Op::sin, node.shape, value, second);
        store(place_of(children[1]), value);
        apply_math(Op::cos, node.shape, second, second);
        store(place_of(children[2]), second);
        return;
    }
    if (children.size() > 1) {
        evaluate(children[1], second);
    }
    if (node.op == Op::swap) {
        store(place_of(children[0]), second);
        store(place_of(children.back()), value);
        return;
    }
    require(value.size() <= 1 && second.size() <= 1);
    apply_math(node.op, node.shape, value, second);
}

void Machine::evaluate(NodeId id, Value& value) {
    const Node& node = program_[resolved(id)];
    const std::vector<NodeId>& children = node.children;
    switch (node.kind) {
        case Kind::number:
            value.set_number(node.number, node.shape.is_integer, node.shape.is_single);
            check_range(value);
            break;
        case Kind::text:
            value.set_number(1, true);
            break;
        case Kind::variable:
            if (const Value& held = variables_[node.target]; held.is_number()) {
                if (held.is_unset) {
                    note(Trouble::unset, id);
                }
                value.set_number(held.number(), held.is_integer, held.is_single);
            } else {
                value = held;
            }
            break;
        case Kind::unary:
            evaluate(children[0], value);
            if (node.op == Op::deny) {
                value.set_number(value.number() == 0 ? 1 : 0, true);
            } else if (node.op == Op::negate) {
                Value minus_one(-1);
                minus_one.is_integer = true;
                apply_binary(Op::multiply, value, minus_one);
            }
            break;
        case Kind::binary: {
            Value right;
            evaluate(children[0], value);
            if (node.op >= Op::both && (value.number() != 0) == (node.op == Op::either)) {
                right = value;
            } else {
                evaluate(children[1], right);
            }
            require(apply_binary(node.op, value, right));
            check_range(value);
            break;
        }
        case Kind::choice:
            evaluate(children[number(children[0]) != 0 ? 1 : 2], value);
            // The strict reading gives it the type that its two branches have in common.
            fit(value, node.shape);
            break;
        case Kind::math:
            math(node, value);
            break;
        case Kind::call:
            call(node, value);
            break;
        case Kind::method:
            method(node, value);
            break;
        case Kind::assign:
        case Kind::step:
            assign(node, value);
            break;
        case Kind::constant:
        case Kind::construct:
            construct(node, value);
            break;
        case Kind::fill:
            fill_place(node, value);
            break;
        default:
            for (const NodeId child : children) {
                evaluate(child, value);
            }
    }
    if (sights_ != nullptr) {
        (*sights_)[id].has_run = true;
        (*sights_)[id].value = value;
    }
}

}  // namespace rasterlab::repair
