// The checker's routines, declarations and statements.
#include <algorithm>
#include <utility>

#include "common/grader/source/strict/checker.hpp"
#include "common/grader/source/strict/strict.hpp"
#include "common/support/strings.hpp"

namespace rasterlab::repair {
namespace {

/// The letter of each of a format's conversions. A `?` for one that is not of a plain number.
std::string conversions_in(std::string_view format) {
    std::string letters;
    for (size_t at = format.find('%'); at != std::string_view::npos;
         at = format.find('%', at + 1)) {
        at = std::min(format.find_first_not_of("-+ #.0123456789l", at + 1), format.size() - 1);
        letters += format[at] == '%'
                       ? ""
                       : std::string(1, contains("defgi", format.substr(at, 1)) ? format[at] : '?');
    }
    return letters;
}

char letter_for(const Type& type) {
    if (type.is_number() || type.is_matrix()) {
        return type.is_number() ? 'n' : 'm';
    }
    return type.sort == Type::Sort::text ? 't' : '?';
}

}  // namespace

void check_strictly(Program& program, int routine) {
    if (program.unread.empty()) {
        Checker(program).check_routine(routine);
    }
}

void Checker::refuse(NodeId id, const Text& reason) const {
    throw Refused{{program_[id].span, reason}};
}

Type Checker::check_routine(int place) {
    const Routine& routine = program_.routines[place];
    const Type declared =
        routine.returns_nothing ? Type{Type::Sort::nothing} : type_of(routine.result);
    if (!results_.emplace(place, declared).second) {
        return results_[place];
    }
    const int caller = std::exchange(routine_, place);
    try {
        for (const int index : routine.parameters) {
            const Variable& parameter = program_.variables[index];
            variables_[index] = {type_of(parameter.shape), place};
            if (variables_[index].type.sort == Type::Sort::unknown || parameter.is_static ||
                parameter.is_constexpr) {
                throw Refused{{routine.heading, refusal("unread.declaration")}};
            }
            if (parameter.default_value != kNoNode) {
                give(variables_[index].type, parameter.default_value);
            }
        }
        if (routine.sort == Routine::Sort::global) {
            results_[place] = initialised(routine.result, routine.body);
            if (!is_fixed(routine.body, routine.is_constexpr)) {
                refuse(routine.body, refusal("unread.not_fixed"));
            }
        } else {
            statement(routine.body);
        }
    } catch (const Refused& refused) {
        program_.add_unread(refused.span, refused.reason);
    }
    routine_ = caller;
    if (results_[place].sort == Type::Sort::unknown && program_.unread.empty()) {
        results_[place].sort = Type::Sort::nothing;
    }
    return results_[place];
}

void Checker::statement(NodeId id) {
    try {
        understood_statement(id);
    } catch (const Refused& refused) {
        program_.add_unread(refused.span, refused.reason);
    }
}

void Checker::understood_statement(NodeId id) {
    const Node& node = program_[id];
    if (node.kind == Kind::declare) {
        declaration(id);
    } else if (node.kind == Kind::give) {
        returned(id);
    } else if (node.kind == Kind::print) {
        printed(id);
    } else if (node.kind == Kind::construct) {
        // `Matrix4f(m);` declares m.
        refuse(id, refusal("unread.declaration"));
    } else if (node.kind < Kind::declare) {
        expression(id, true);
    } else {
        const bool has_condition =
            node.kind == Kind::loop || node.kind == Kind::branch || node.kind == Kind::demand;
        for (size_t i = 0; i < node.children.size(); ++i) {
            if (has_condition && i == (node.kind == Kind::loop ? 1 : 0)) {
                number(node.children[i]);
            } else {
                statement(node.children[i]);
            }
        }
    }
}

Type Checker::initialised(const Shape& shape, NodeId value) {
    Type type = type_of(shape);
    if (type.sort != Type::Sort::unknown) {
        give(type, value);
        return type;
    }
    type = expression(value);
    if (type.sort == Type::Sort::nothing || type.sort == Type::Sort::text ||
        type.sort == Type::Sort::array) {
        refuse(value, refusal("unread.needs", {described(type), refusal("type.value")}));
    }
    const NodeId user = program_[value].parent;
    const bool is_local = user != kNoNode && program_[user].kind == Kind::declare;
    if (type.sort == Type::Sort::filling || (type.is_lazy && !is_local)) {
        refuse(value, refusal("unread.auto_formula"));
    }
    type.is_writable = false;
    return type;
}

void Checker::declaration(NodeId id) {
    const Node& node = program_[id];
    const Variable& variable = program_.variables[node.target];
    Known& known = variables_[node.target] = {type_of(variable.shape), routine_};
    const bool needs_value = variable.is_constant || variable.shape.is_turn ||
                             variable.shape.is_quaternion || known.type.sort == Type::Sort::unknown;
    if (((variable.is_static || variable.is_reference) && !variable.is_constant) ||
        (needs_value && node.children.empty()) ||
        (variable.is_constexpr && variable.shape.rows > 0 && !variable.shape.is_array)) {
        refuse(id, refusal("unread.declaration"));
    }
    if (node.children.empty()) {
        return;
    }
    const NodeId value = node.children[0];
    known.type = initialised(variable.shape, value);
    // Several that are declared with one auto must have one type.
    const int first = program_[program_[node.parent].children[0]].target;
    if (variable.shape.is_open && !is_same(known.type, variables_[first].type)) {
        refuse(id, refusal("unread.declaration"));
    }
    if (known.type.is_lazy || variable.is_reference) {
        watch_formula(value, id);
    }
    known.is_fixed =
        variable.is_constant && is_fixed(value, variable.is_constexpr || variable.shape.is_integer);
    if ((variable.is_constexpr || variable.is_static) && !known.is_fixed) {
        refuse(id, refusal("unread.not_fixed"));
    }
}

void Checker::returned(NodeId id) {
    const std::vector<NodeId>& children = program_[id].children;
    const Routine& routine = program_.routines[routine_];
    const bool is_deduced =
        type_of(routine.result).sort == Type::Sort::unknown && !routine.returns_nothing;
    if (!is_deduced && !routine.returns_nothing && !children.empty()) {
        give(results_[routine_], children[0]);
        return;
    }
    const Type given =
        children.empty() ? Type{Type::Sort::nothing} : initialised({.is_open = true}, children[0]);
    Type& result = results_[routine_];
    result = result.sort == Type::Sort::unknown ? given : result;
    if (!is_same(given, result)) {
        refuse(id, refusal("unread.needs", {described(given), described(result)}));
    }
}

void Checker::printed(NodeId id) {
    const Node& node = program_[id];
    std::string sorts;
    for (const NodeId child : node.children) {
        const Type type = expression(child);
        sorts += letter_for(type);
    }
    bool is_known_way = !contains(sorts, "?");
    if (node.spelling == "printf") {
        const std::string wanted =
            sorts.starts_with('t') ? conversions_in(program_.text(program_[node.children[0]].span))
                                   : "?";
        is_known_way = !contains(wanted, "?") && sorts.size() > wanted.size() &&
                       sorts.find_first_not_of('n', 1) == std::string::npos;
    } else if (node.spelling == "puts") {
        is_known_way = sorts == "t";
    } else if (node.spelling == "explain_matrix") {
        is_known_way = is_one_of(sorts, {"m", "mt"});
        if (is_known_way) {
            require_fit(id, type_of({.rows = 4, .columns = 4, .is_single = true}),
                        types_[node.children[0]]);
        }
    }
    require_call(id, is_known_way);
}

}  // namespace rasterlab::repair
