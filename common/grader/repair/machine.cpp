// The machine's statements, arithmetic and calls.
#include "common/grader/repair/machine.hpp"

#include <cmath>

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
    sights_ = sights;
    if (sights != nullptr) {
        sights->assign(program_.nodes.size(), {});
    }
    steps_ = depth_ = 0;
    has_failed_ = lacks_return_ = is_returning_ = false;
    const Routine& function = program_.routines[routine];
    for (size_t i = 0; i < arguments.size(); ++i) {
        variables_[function.parameters.at(i)] = arguments[i];
    }
    enter(function, arguments.size(), run.result);
    const Ending if_complete = has_failed_ ? Ending::failed : Ending::returned;
    run.ending = lacks_return_ ? Ending::no_return : if_complete;
}

void Machine::enter(const Routine& routine, size_t given, Value& value) {
    value.set_number(0);
    require(routine.body != kNoNode && depth_ < kMaxCallDepth && ++steps_ < kMaxSteps);
    for (size_t i = 0; i < routine.parameters.size() && !has_failed_; ++i) {
        const Variable& parameter = program_.variables[routine.parameters[i]];
        require(i < given || parameter.default_value != kNoNode);
        if (i >= given && !has_failed_) {
            evaluate(parameter.default_value, variables_[routine.parameters[i]]);
        }
        require(convert(variables_[routine.parameters[i]], parameter.shape));
    }
    if (has_failed_) {
        return;
    }
    ++depth_;
    if (program_[routine.body].kind == Kind::block) {
        execute(routine.body);
        lacks_return_ =
            lacks_return_ || (!is_returning_ && !has_failed_ && !routine.returns_nothing);
        require(!lacks_return_);
        value = is_returning_ ? returned_ : value;
        is_returning_ = false;
    } else {
        evaluate(routine.body, value);
    }
    --depth_;
    require(convert(value, routine.result));
}

void Machine::call(const Node& node, Value& value) {
    const Routine& routine = program_.routines[node.target];
    std::vector<Value> arguments(node.children.size());
    for (size_t i = 0; i < arguments.size(); ++i) {
        evaluate(node.children[i], arguments[i]);
    }
    for (size_t i = 0; i < arguments.size(); ++i) {
        variables_[routine.parameters[i]] = arguments[i];
    }
    enter(routine, arguments.size(), value);
    for (size_t i = 0; i < arguments.size(); ++i) {
        const Variable& parameter = program_.variables[routine.parameters[i]];
        if (parameter.is_reference && !parameter.is_constant) {
            store(place_of(node.children[i]), variables_[routine.parameters[i]]);
        }
    }
}

void Machine::execute(NodeId id) {
    require(++steps_ < kMaxSteps);
    if (has_failed_ || is_returning_) {
        return;
    }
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
                value = diagonal_matrix(shape.rows, shape.columns);
            } else {
                evaluate(children[0], value);
            }
            require(convert(value, shape));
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
            for (execute(children[0]); !has_failed_ && !is_returning_ && number(children[1]) != 0;
                 execute(children[2])) {
                execute(children[3]);
            }
            break;
        case Kind::give:
            value.set_number(NAN);
            if (!children.empty()) {
                evaluate(children[0], value);
            }
            returned_ = value;
            is_returning_ = true;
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

void Machine::evaluate(NodeId id, Value& value) {
    const Node& node = program_[resolved(id)];
    const std::vector<NodeId>& children = node.children;
    switch (node.kind) {
        case Kind::number:
            value.set_number(node.number, node.shape.is_integer);
            break;
        case Kind::variable:
            if (const Value& held = variables_[node.target]; held.is_number()) {
                value.set_number(held.number(), held.is_integer);
            } else {
                value = held;
            }
            break;
        case Kind::unary:
            evaluate(children[0], value);
            if (node.op == Op::deny) {
                value.set_number(value.number() == 0 ? 1 : 0);
            } else if (node.op == Op::negate) {
                Value minus_one(-1);
                minus_one.is_integer = true;
                apply_binary(Op::multiply, value, minus_one);
            }
            break;
        case Kind::binary: {
            Value right;
            evaluate(children[0], value);
            evaluate(children[1], right);
            require(apply_binary(node.op, value, right));
            break;
        }
        case Kind::choice:
            evaluate(children[number(children[0]) != 0 ? 1 : 2], value);
            break;
        case Kind::math: {
            const double first = number(children[0]);
            value.set_number(
                apply_math(node.op, first, children.size() > 1 ? number(children[1]) : 0));
            break;
        }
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
