// What compiles, and may not do what it seems to: macros, and formulas that Eigen works out late.
#include <algorithm>

#include "common/grader/source/strict/checker.hpp"
#include "common/grader/source/syntax/parser.hpp"

namespace rasterlab::repair {

/// The interpreter takes a macro for a function, so each use must mean what a function's would.
Type Checker::macro(NodeId id) {
    const Node& use = program_[id];
    const Routine& routine = program_.routines[use.target];
    std::vector<Type> arguments;
    for (const NodeId argument : use.children) {
        arguments.push_back(expression(argument));
    }
    for (size_t i = 0; i < arguments.size(); ++i) {
        variables_[routine.parameters[i]] = {arguments[i]};
    }
    const Type result = expression(routine.body);
    const auto is_number = [](const Type& type) { return type.is_number(); };
    if (!result.is_number() || !std::ranges::all_of(arguments, is_number) ||
        program_[routine.body].kind == Kind::variable) {
        refuse(id, refusal("unread.macro", {routine.name}));
    }
    require_whole(routine.body, id, id);
    for (std::vector<NodeId> unseen = {routine.body}; !unseen.empty();) {
        const NodeId inner = unseen.back();
        unseen.pop_back();
        append(unseen, program_[inner].children);
        if (program_[inner].kind == Kind::variable) {
            const auto place = std::ranges::find(routine.parameters, program_[inner].target) -
                               routine.parameters.begin();
            require_whole(use.children.at(place), inner, id);
        }
    }
    return result;
}

/// Whether the text of `pasted`, put in the place of that node, is still worked out first.
void Checker::require_whole(NodeId pasted, NodeId place, NodeId use) const {
    const auto is_macro = [&](NodeId id) {
        return program_[id].kind == Kind::call &&
               program_.routines[program_[id].target].sort == Routine::Sort::macro;
    };
    while (is_macro(pasted)) {
        pasted = program_.routines[program_[pasted].target].body;
    }
    const NodeId above = program_[place].parent;
    if (above == kNoNode) {
        return;
    }
    const Node& parent = program_[above];
    const int own = precedence_of(program_, program_[pasted]);
    const size_t child = std::ranges::find(parent.children, place) - parent.children.begin();
    // x * a / b is x * (a / b), unless a and b are integers. And x + a - b is x + (a - b).
    const bool joins_product = (parent.op == Op::multiply || parent.op == Op::negate) &&
                               own == precedence_of(Op::multiply) && !divides_integers(pasted);
    const bool joins_sum = parent.op == Op::add && own == precedence_of(Op::add);
    // Another macro would paste it on, and this one's place there is not known.
    const int needed = is_macro(above) && program_[place].kind == Kind::variable
                           ? kUnaryPrecedence
                           : precedence_needed(program_, parent, child);
    if (own < needed && !joins_product && !joins_sum) {
        refuse(use, refusal("unread.macro_order", {program_.routines[program_[use].target].name}));
    }
}

/// Among the factors of a product that has no parentheses, or in a macro that is one of them.
bool Checker::divides_integers(NodeId id) const {
    const Node& node = program_[id];
    if (node.kind == Kind::call && program_.routines[node.target].sort == Routine::Sort::macro) {
        return divides_integers(program_.routines[node.target].body) ||
               std::ranges::any_of(node.children,
                                   [&](NodeId one) { return divides_integers(one); });
    }
    return node.kind == Kind::binary && ((node.op != Op::multiply && types_[id].is_integer()) ||
                                         divides_integers(node.children[0]));
}

/// The variable that the expression is, or is a part of. -1 if there is none.
int Checker::variable_in(NodeId place) const {
    const Node& node = program_[place];
    if (node.kind == Kind::group ||
        (node.kind == Kind::method && (node.op <= Op::column || node.spelling == "matrix"))) {
        return variable_in(node.children[0]);
    }
    return node.kind == Kind::variable ? node.target : -1;
}

/// Whether, while the expression is written into `place`, it may read an entry that is written
/// already. `is_in_step` says that each of its entries goes to the same entry of `place`.
bool Checker::reads_late(NodeId id, NodeId place, bool is_in_step) const {
    const Node& node = program_[id];
    const Node& target = program_[place];
    if (types_[id].is_number() || types_[place].is_number()) {
        return false;
    }
    if (const int read = variable_in(id); read >= 0) {
        const bool are_parallel = node.kind == Kind::method && target.kind == Kind::method &&
                                  node.op == target.op && node.op >= Op::row &&
                                  program_[node.children[0]].kind == Kind::variable &&
                                  program_[target.children[0]].kind == Kind::variable;
        const bool is_same_place = program_.text(node.span) == program_.text(target.span);
        return read == variable_in(place) && !(is_in_step && (is_same_place || are_parallel));
    }
    // Eigen works out a product of two matrices before it writes anything.
    const bool is_product = node.kind == Kind::binary && node.op == Op::multiply &&
                            types_[node.children[0]].is_matrix() &&
                            types_[node.children[1]].is_matrix();
    if (!types_[id].is_lazy || is_product) {
        return false;
    }
    const bool keeps_step = is_in_step && (node.kind != Kind::method || node.op == Op::cast);
    return std::ranges::any_of(node.children,
                               [&](NodeId child) { return reads_late(child, place, keeps_step); });
}

/// What `declaration` keeps is right only while the matrices in it last and do not change.
void Checker::watch_formula(NodeId id, NodeId declaration) {
    const Node& node = program_[id];
    const bool is_whole = node.parent == declaration;
    if (types_[id].is_number() && !is_whole) {
        return;
    }
    if (const int read = variable_in(id); read >= 0) {
        variables_[read].watcher = declaration;
    } else if (types_[id].is_lazy) {
        std::ranges::for_each(node.children,
                              [&](NodeId child) { watch_formula(child, declaration); });
    } else if (!is_whole && !(node.kind == Kind::call &&
                              program_.routines[node.target].sort == Routine::Sort::global)) {
        refuse(declaration, refusal("unread.auto_formula"));
    }
}

/// Whether it is the same at every call, and if `is_constexpr`, known to the compiler as well.
bool Checker::is_fixed(NodeId id, bool is_constexpr) const {
    const Node& node = program_[id];
    if (node.kind == Kind::variable) {
        const Variable& variable = program_.variables[node.target];
        const bool is_known = variable.is_constexpr || variable.shape.is_integer;
        const bool is_of_macro = variables_[node.target].owner < 0;
        return is_of_macro || (variables_[node.target].is_fixed && (is_known || !is_constexpr));
    }
    if (node.kind == Kind::call && is_constexpr) {
        const Routine& routine = program_.routines[node.target];
        if (routine.sort != Routine::Sort::macro && !routine.is_constexpr) {
            return false;
        }
    }
    return std::ranges::all_of(node.children,
                               [&](NodeId child) { return is_fixed(child, is_constexpr); });
}

}  // namespace rasterlab::repair
