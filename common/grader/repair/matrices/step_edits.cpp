// A whole step of the derivation that is missing, or wrong in too many ways for slips to undo.
#include <fmt/format.h>

#include <algorithm>
#include <set>

#include "common/grader/repair/matrices/edits.hpp"
#include "common/grader/source/mentions.hpp"
#include "common/judging/matrices/judge.hpp"

namespace rasterlab::matrices {
namespace {

using namespace repair;

std::string unused_name(const Program& program, std::string name) {
    while (std::ranges::any_of(program.sources, [&](const Source* source) {
        return !mentions_of(*source, name).empty();
    })) {
        name += "_new";
    }
    return name;
}

std::string name_of_parameter(const Seen& seen, size_t place) {
    const Program& program = seen.editor.program;
    return program.variables[program.routines[seen.routine].parameters[place]].name;
}

bool differs(const Value& one, const Value& other) {
    for (int row = 0; row < std::max(one.rows, 1); ++row) {
        for (int column = 0; column < std::max(one.columns, 1); ++column) {
            if (one.at(row, column) != other.at(row, column)) {
                return true;
            }
        }
    }
    return false;
}

bool follows_angle(const Study& study, NodeId id) {
    return differs(study.seen.value(id), study.turned[id].value);
}

/// Puts the lines before the statement that holds `place`, and uses the last variable in them.
void add_step(const Seen& seen, Edit edit, NodeId place, const std::string& lines,
              const std::function<Rewrite(int matrix)>& use, std::vector<Edit>& edits) {
    const Editor& make = seen.editor;
    if (const auto insertion = make.insert_lines(seen.statement_of(place), lines)) {
        edit.rewrites = {use(static_cast<int>(make.program.variables.size()) - 1), *insertion};
        edits.push_back(edit);
    }
}

void add_orthographic_step(const Seen& seen, NodeId squash, std::vector<Edit>& edits) {
    const Editor& make = seen.editor;
    const std::string lines = fmt::format(
        "const float {height} = std::abs({near}) * std::tan({angle} * 3.14159265f / 360);\n"
        "const float {depth} = std::abs({far} - {near}) / 2;\n"
        "Eigen::Matrix4f {ortho};\n"
        "{ortho} << 1 / ({height} * {aspect}), 0, 0, 0,\n"
        "    0, 1 / {height}, 0, 0,\n"
        "    0, 0, 1 / {depth}, std::abs({near} + {far}) / 2 / {depth},\n"
        "    0, 0, 0, 1;",
        fmt::arg("angle", name_of_parameter(seen, 0)),
        fmt::arg("aspect", name_of_parameter(seen, 1)),
        fmt::arg("near", name_of_parameter(seen, 2)), fmt::arg("far", name_of_parameter(seen, 3)),
        fmt::arg("height", unused_name(make.program, "half_height")),
        fmt::arg("depth", unused_name(make.program, "half_depth")),
        fmt::arg("ortho", unused_name(make.program, "ortho")));
    const auto use = [&](int ortho) {
        return make.wrap(squash, [&](NodeId old) {
            return make.binary(make.variable(ortho), Op::multiply, old);
        });
    };
    add_step(seen, {"ortho_missing", 4, {}, {seen[squash].span}}, squash, lines, use, edits);
}

/// For a variable that is worked out with trigonometry, in no known way.
void replace_view_sizes(const Study& study, std::vector<Edit>& edits) {
    const Seen& seen = study.seen;
    const Editor& make = seen.editor;
    const std::vector<int> parameters = make.program.routines[seen.routine].parameters;
    const NodeId tangent = make.math(Op::tan, "std::tan", study.half_angle());
    const NodeId distance = make.math(Op::abs, "std::abs", make.variable(parameters[2]));
    std::set<NodeId> wholes;
    for (const NodeId id : seen.working_nodes()) {
        if (seen[id].kind == Kind::math && seen[id].op <= Op::atan && seen.is_at_home(id) &&
            seen.sights[seen.whole_of(id)].row < 0 && seen.is_number(seen.whole_of(id))) {
            wholes.insert(seen.whole_of(id));
        }
    }
    for (const NodeId whole : wholes) {
        for (const NodeId size : {tangent, make.binary(make.number("1"), Op::divide, tangent),
                                  make.binary(distance, Op::multiply, tangent)}) {
            edits.push_back(make.edit("view_size", 5.5, {make.replace(whole, size)}));
        }
    }
}

void add_projection_steps(const Study& study, std::vector<Edit>& edits) {
    const Seen& seen = study.seen;
    const std::vector<NodeId> nodes = seen.working_nodes();
    if (std::ranges::any_of(nodes, [&](NodeId id) {
            return (seen.value(id).rows == 4 || seen.sights[id].row >= 0) &&
                   follows_angle(study, id);
        })) {
        return;
    }
    for (const NodeId id : nodes) {
        const Node node = seen[id];
        if (!seen.is_at_home(id) || node.children.empty()) {
            continue;
        }
        const NodeId operand = node.children[0];
        if (node.kind == Kind::give && seen.value(operand).size() == 16 &&
            seen.value(operand).at(3, 2) != 0) {
            add_orthographic_step(seen, operand, edits);
        } else if (node.op == Op::tan && !follows_angle(study, operand)) {
            edits.push_back(seen.editor.edit("fov_unused", 3.5,
                                             {seen.editor.replace(operand, study.half_angle())}));
        }
    }
}

bool turns_about_z(const Study& study, NodeId id) {
    const Value& matrix = study.seen.value(id);
    return matrix.rows >= 3 && matrix.columns == matrix.rows && matrix.at(0, 2) == 0 &&
           matrix.at(1, 2) == 0 && is_close(matrix.at(2, 2), 1) && follows_angle(study, id);
}

/// The name where the factor's variable is last filled in or assigned, or else the factor.
NodeId last_write_to(const Seen& seen, NodeId factor) {
    NodeId name = factor;
    while (seen[name].kind == Kind::method) {
        name = seen[name].children[0];
    }
    NodeId last = factor;
    for (const NodeId id : seen.working_nodes()) {
        const Node node = seen[id];
        if (seen[name].kind == Kind::variable &&
            (node.kind == Kind::fill || node.kind == Kind::assign) &&
            seen[node.children[0]].kind == Kind::variable &&
            seen[node.children[0]].target == seen[name].target) {
            last = node.children[0];
        }
    }
    return last;
}

/// For a rotation that is written as a turn about z between two changes of frame.
void replace_frame(const Study& study, NodeId product, const std::string& axis,
                   std::vector<Edit>& edits) {
    const Seen& seen = study.seen;
    const Editor& make = seen.editor;
    const std::vector<NodeId> factors = seen.matrix_factors(product);
    const NodeId* turn = first_where(factors, [&](NodeId id) { return turns_about_z(study, id); });
    if (turn == nullptr || *turn == factors.front() || *turn == factors.back()) {
        return;
    }
    const std::string lines = fmt::format(
        "const Eigen::Vector3f {z} = {axis}.normalized(), {x} = {z}.unitOrthogonal();\n"
        "Eigen::Matrix{size}f {frame} = Eigen::Matrix{size}f::Identity();\n"
        "{frame}.block<3, 1>(0, 0) = {x};\n"
        "{frame}.block<3, 1>(0, 1) = {z}.cross({x});\n"
        "{frame}.block<3, 1>(0, 2) = {z};",
        fmt::arg("axis", axis), fmt::arg("size", seen.value(*turn).rows),
        fmt::arg("x", unused_name(make.program, "new_x")),
        fmt::arg("z", unused_name(make.program, "new_z")),
        fmt::arg("frame", unused_name(make.program, "frame")));
    const auto use = [&](int frame) {
        return make.replace(
            product,
            make.binary(make.binary(make.variable(frame), Op::multiply, *turn), Op::multiply,
                        make.method(make.variable(frame), Op::transpose, "transpose")));
    };
    std::vector<Span> marks;
    for (const NodeId factor : factors) {
        if (factor != *turn) {
            marks.push_back(seen[last_write_to(seen, factor)].span);
        }
    }
    add_step(seen, {"frame_wrong", 6, {}, marks}, product, lines, use, edits);
}

/// For a result that ignores the angle or the axis, which no small change would mend. One that is
/// not written at all has no mistake to point at.
void replace_method(const Study& study, NodeId result, const std::string& axis,
                    const std::string& angle, std::vector<Edit>& edits) {
    const Seen& seen = study.seen;
    const Editor& make = seen.editor;
    const Value& value = seen.value(result);
    const bool follows_axis = differs(value, study.otherwise[result].value);
    if (value.size() != 16 || follows_axis == follows_angle(study, result)) {
        return;
    }
    const std::string lines = fmt::format(
        "const Eigen::Vector3f {n} = {axis}.normalized();\n"
        "const float {a} = {angle} * 3.14159265f / 180;\n"
        "Eigen::Matrix3f {cross};\n"
        "{cross} << 0, -{n}.z(), {n}.y(), {n}.z(), 0, -{n}.x(), -{n}.y(), {n}.x(), 0;\n"
        "Eigen::Matrix4f {turn} = Eigen::Matrix4f::Identity();\n"
        "{turn}.block<3, 3>(0, 0) = std::cos({a}) * Eigen::Matrix3f::Identity() +\n"
        "    (1 - std::cos({a})) * {n} * {n}.transpose() + std::sin({a}) * {cross};",
        fmt::arg("axis", axis), fmt::arg("angle", angle),
        fmt::arg("n", unused_name(make.program, "unit_axis")),
        fmt::arg("a", unused_name(make.program, "in_radians")),
        fmt::arg("cross", unused_name(make.program, "cross_matrix")),
        fmt::arg("turn", unused_name(make.program, "rodrigues")));
    const NodeId first = seen[make.program.routines[seen.routine].body].children[0];
    const SlipKind kind = follows_axis ? SlipKind("angle_unused") : SlipKind("axis_unused");
    add_step(
        seen, {kind, 8, {}, {seen[result].span}}, first, lines,
        [&](int turn) { return make.replace(result, make.variable(turn)); }, edits);
}

void add_rotation_steps(const Study& study, std::vector<Edit>& edits) {
    const Seen& seen = study.seen;
    const Program& program = seen.editor.program;
    const auto parameter_with = [&](int rows) {
        const int* found = first_where(program.routines[seen.routine].parameters, [&](int one) {
            return program.variables[one].shape.rows == rows;
        });
        return found != nullptr ? program.variables[*found].name : "";
    };
    const std::string axis = parameter_with(3);
    const std::string angle = parameter_with(0);
    for (const NodeId id : seen.working_nodes()) {
        if (axis.empty() || angle.empty() || !seen.is_at_home(id) || seen.is_number(id) ||
            !seen.is_whole(id)) {
            continue;
        }
        if (seen.is_product(id)) {
            replace_frame(study, id, axis, edits);
        }
        if (seen[id].parent != kNoNode && seen[seen[id].parent].kind == Kind::give) {
            replace_method(study, id, axis, angle, edits);
        }
    }
}

}  // namespace

void add_step_edits(const Study& study, std::vector<Edit>& edits) {
    const Subject& subject = study.subject;
    if (subject.function == Function::rotation) {
        add_rotation_steps(study, edits);
    } else if (subject.function == Function::projection &&
               subject.program.routines[subject.routine].parameters.size() >= 4) {
        add_projection_steps(study, edits);
        replace_view_sizes(study, edits);
    }
}

}  // namespace rasterlab::matrices
