#pragma once

#include <optional>

#include "common/grader/source/strict/types.hpp"
#include "common/grader/source/syntax/refusals.hpp"

namespace rasterlab::repair {

/// Gives each expression its type. Each check_*.cpp file has a part of it.
class Checker {
public:
    explicit Checker(Program& program)
        : program_(program), types_(program.nodes.size()), variables_(program.variables.size()) {}

    /// Returns the type of its result.
    Type check_routine(int routine);

private:
    struct Refused : Unread {};

    struct Known {
        Type type = {};
        /// The routine that declares it.
        int owner = -1;
        /// Its value is the same at every call.
        bool is_fixed = false;
        /// What has a formula or a reference that reads it later, so that it must not change.
        NodeId watcher = kNoNode;
    };

    // check_statements.cpp
    [[noreturn]] void refuse(NodeId id, const Text& reason) const;
    void statement(NodeId id);
    void understood_statement(NodeId id);
    void declaration(NodeId id);
    /// The type of what is declared with that shape and given this value.
    Type initialised(const Shape& shape, NodeId value);
    void returned(NodeId id);
    void printed(NodeId id);

    // check_expressions.cpp
    /// Only an expression that is a whole statement may have effects.
    Type expression(NodeId id, bool may_have_effect = false);
    Type type_from_children(NodeId id, bool may_have_effect);
    Type number(NodeId id);
    void integer(NodeId id);
    Type variable(NodeId id);
    Type arithmetic(NodeId id, Op op, const Type& left, const Type& right) const;
    Type choice(NodeId id);
    Type assignment(NodeId id);
    Type writable(NodeId id);
    Type math(NodeId id, bool may_have_effect);
    Type call(NodeId id, bool may_have_effect);
    /// Whether the expression converts to the type, as a first value or an argument must.
    void give(const Type& to, NodeId id);
    void require_fit(NodeId id, const Type& to, const Type& from) const;

    // check_matrices.cpp
    Type construction(NodeId id, const Type& type);
    Type constant(NodeId id);
    Type filling(NodeId id, bool may_have_effect);
    Type method(NodeId id, bool may_have_effect);
    Type entry(NodeId id, const Type& object);
    Type part(NodeId id, const Type& object);
    Type vector_method(NodeId id, const Type& object);
    Type matrix_method(NodeId id, const Type& object);
    Type turn_method(NodeId id, const Type& object);
    int size_in(NodeId id);
    void require_call(NodeId id, bool is_known_way) const;

    // check_hazards.cpp: what compiles, and may not do what it seems to.
    Type macro(NodeId id);
    void require_whole(NodeId pasted, NodeId place, NodeId use) const;
    bool divides_integers(NodeId id) const;
    int variable_in(NodeId place) const;
    bool reads_late(NodeId id, NodeId place, bool is_in_step) const;
    void watch_formula(NodeId id, NodeId declaration);
    bool is_fixed(NodeId id, bool is_constexpr) const;

    Program& program_;
    std::vector<Type> types_;
    std::vector<Known> variables_;
    std::map<int, Type> results_;
    int routine_ = -1;
    size_t work_ = 0;
};

}  // namespace rasterlab::repair
