// A whole step of the derivation that is missing, or wrong in too many ways for slips to undo.
#include <fmt/format.h>

#include <algorithm>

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

bool follows_angle(const Study& study, NodeId id) {
    const Value& value = study.seen.value(id);
    for (int i = 0; i < value.size(); ++i) {
        const auto [row, column] = std::pair(i / value.columns, i % value.columns);
        if (value.at(row, column) != study.turned[id].value.at(row, column)) {
            return true;
        }
    }
    return study.growth(id) != 0;
}

/// Puts the lines before the expression's statement, and the matrix that they end with into it.
void add_step(const Seen& seen, Edit edit, NodeId expression, const std::string& lines,
              const std::function<Rewrite(int matrix)>& use, std::vector<Edit>& edits) {
    const Editor& make = seen.editor;
    if (const auto insertion = make.insert_lines(seen.statement_of(expression), lines)) {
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

void add_rotation_steps(const Study& study, std::vector<Edit>& edits) {
    const Seen& seen = study.seen;
    const Program& program = seen.editor.program;
    for (const int parameter : program.routines[seen.routine].parameters) {
        const Variable axis = program.variables[parameter];
        for (const NodeId id : seen.working_nodes()) {
            if (axis.shape.rows == 3 && seen.is_product(id) && !seen.is_number(id) &&
                seen.is_whole(id) && seen.is_at_home(id)) {
                replace_frame(study, id, axis.name, edits);
            }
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
    }
}

}  // namespace rasterlab::matrices
