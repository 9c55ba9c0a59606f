// Slips in the axis's length, the bottom right entry, and the form of Rodrigues' formula.
#include <algorithm>
#include <cmath>
#include <numbers>

#include "common/grader/repair/matrices/edits.hpp"
#include "common/judging/matrices/judge.hpp"
#include "common/support/strings.hpp"

namespace rasterlab::matrices {
namespace {

using namespace repair;

/// Whether this use of the axis only goes into its length, or into what has been freed of that.
bool is_harmless(const Study& study, NodeId use) {
    const NodeId whole = study.seen.whole_of(use);
    const Value& unit = study.seen.value(whole);
    const Value& stretched = study.stretched[whole].value;
    if (unit.is_number() && is_close(unit.number(), 1)) {
        return true;
    }
    for (int i = 0; i < std::max(unit.rows, 1); ++i) {
        if (!is_close(unit.at(i, 0), stretched.at(i, 0))) {
            return false;
        }
    }
    return true;
}

/// The variable in scope that holds the axis at length 1, if there is one.
std::optional<int> unit_copy(const Study& study, NodeId use) {
    const Seen& seen = study.seen;
    for (const NodeId id : seen.working_nodes()) {
        if (seen[id].kind == Kind::declare && seen[id].children.size() == 1 &&
            seen[seen[id].children[0]].op == Op::normalized &&
            seen.is_in_scope(seen[id].target, use)) {
            return seen[id].target;
        }
    }
    return std::nullopt;
}

void normalize_axis(const Study& study, int axis, std::vector<Edit>& edits) {
    const Seen& seen = study.seen;
    const Editor& make = seen.editor;
    std::vector<Rewrite> each;
    std::vector<Span> marks;
    bool is_partly_done = false;
    for (const NodeId id : seen.working_nodes()) {
        if (seen[id].kind != Kind::variable || seen[id].target != axis) {
            continue;
        }
        const NodeId user = seen[id].parent;
        if (seen[user].op == Op::normalized && seen[seen[user].parent].kind == Kind::block) {
            edits.push_back(
                make.edit("normalized_copy", 0.9,
                          {make.replace(user, make.method(id, Op::normalize, "normalize"))}));
        } else if (is_harmless(study, id)) {
            is_partly_done = true;
        } else {
            const std::optional<int> copy = unit_copy(study, id);
            marks.push_back(seen[id].span);
            each.push_back(copy ? make.replace(id, make.variable(*copy))
                                : make.wrap(id, [&](NodeId old) {
                                      return make.method(old, Op::normalized, "normalized");
                                  }));
        }
    }
    if (each.empty()) {
        return;
    }
    if (is_partly_done) {
        edits.push_back({"axis_partly_normalized", 0.95, each, marks});
    }
    // One place is enough to point at: where the axis is first used as it came.
    Edit edit{"axis_not_normalized", 1, each, {marks[0]}};
    if (each.size() > 1 && !make.program.variables[axis].is_constant) {
        const NodeId normalize =
            make.statement(make.method(make.variable(axis), Op::normalize, "normalize"));
        NodeId first = seen.statement_of(each[0].target);
        while (seen[seen[first].parent].parent != kNoNode) {
            first = seen.statement_of(seen[first].parent);
        }
        edit.rewrites = {make.insert_before(first, {normalize})};
    }
    edits.push_back(edit);
}

/// The entries of a turn about x or y, moved along the diagonal, are those of a turn about z.
void change_axis(const Seen& seen, NodeId fill, std::vector<Edit>& edits) {
    const std::vector<NodeId> entries = seen[fill].children;
    for (const int shift : {1, 2}) {
        std::vector<Rewrite> rewrites;
        for (const NodeId to : entries) {
            for (const NodeId from : entries) {
                const Sight& old = seen.sights[from];
                if (old.row >= 0 && old.row < 3 && old.column < 3 &&
                    seen.is_entry(to, (old.row + shift) % 3, (old.column + shift) % 3)) {
                    rewrites.push_back({to, seen.editor.add(seen[from])});
                }
            }
        }
        if (!rewrites.empty()) {
            edits.push_back(seen.editor.edit("other_axis", 2, rewrites));
            std::erase_if(edits.back().marks, [&](const Span& mark) {
                return mark.end - mark.begin == 1 && contains("01", seen.editor.program.text(mark));
            });
        }
    }
}

/// A vector of constants, which a model may pass to a rotation about any axis.
void point_along_z(const Study& study, NodeId id, std::vector<Edit>& edits) {
    const Editor& make = study.seen.editor;
    const Node node = study.seen[id];
    std::vector<Rewrite> rewrites;
    if (node.kind == Kind::constant && (node.op == Op::unit_x || node.op == Op::unit_y)) {
        std::string spelling(make.program.text(node.span));
        spelling[spelling.rfind("Unit") + 4] = 'Z';
        rewrites = {make.replace(id, make.add({.kind = Kind::constant,
                                               .op = Op::unit_z,
                                               .shape = node.shape,
                                               .spelling = spelling}))};
    } else if (node.kind == Kind::construct || node.kind == Kind::fill) {
        const size_t first = node.kind == Kind::fill ? 1 : 0;
        for (size_t i = 0; i < 3 && node.children.size() == first + 3; ++i) {
            const NodeId part = node.children[first + i];
            if (!study.seen.is_number(part) || study.growth(part) != 0) {
                return;
            }
            if (study.seen.value(part).number() != (i == 2 ? 1 : 0)) {
                rewrites.push_back(make.replace(part, make.number(i == 2 ? "1" : "0")));
            }
        }
    }
    if (!rewrites.empty()) {
        edits.push_back({"axis_not_z", 1.5, rewrites, {node.span}});
    }
}

/// An entry of Rodrigues' formula that is written out has two of the axis's coordinates in a term.
void repeat_coordinate(const Study& study, NodeId id, std::vector<Edit>& edits) {
    const Seen& seen = study.seen;
    const Arguments axis = study.subject.probe();
    if (seen.is_number(id) && seen[id].parent != kNoNode && seen.is_product(seen[id].parent) &&
        seen.sights[seen.whole_of(id)].row >= 0 &&
        std::any_of(axis.begin(), axis.begin() + 3, [&](float coordinate) {
            return is_close(seen.value(id).number(), coordinate);
        })) {
        const Editor& make = seen.editor;
        edits.push_back(make.edit("factor_missing", 3.2, {make.wrap(id, [&](NodeId old) {
                                      return make.binary(old, Op::multiply, old);
                                  })}));
    }
}

/// A sum of 4 x 4 matrices spoils the corner, which must be set again afterwards. Or it was never
/// set.
void restore_corner(const Seen& seen, NodeId give, NodeId sum, std::vector<Edit>& edits) {
    const Editor& make = seen.editor;
    const std::vector<NodeId> given = seen[give].children;
    if (!given.empty() && seen[given[0]].kind == Kind::variable &&
        seen.statement_of(give) == give) {
        const NodeId set = make.statement(
            make.assignment(make.entry(seen[given[0]].target, 3, 3), make.number("1")));
        const Rewrite insertion = make.insert_before(give, {set});
        const std::vector<NodeId> nodes = seen.working_nodes();
        const NodeId* declaration = first_where(nodes, [&](NodeId id) {
            return seen[id].kind == Kind::declare && seen[id].target == seen[given[0]].target &&
                   seen[id].children.empty();
        });
        if (sum != kNoNode) {
            edits.push_back({"corner_spoiled", 1.8, {insertion}, {seen[sum].span}});
        } else if (declaration != nullptr && std::ranges::none_of(nodes, [&](NodeId id) {
                       return seen.is_entry(id, 3, 3);
                   })) {
            edits.push_back({"entry_unset", 2.6, {insertion}, {seen[*declaration].span}});
        }
    }
}

}  // namespace

void add_rotation_edits(const Study& study, std::vector<Edit>& edits) {
    const Seen& seen = study.seen;
    const Editor& make = seen.editor;
    const std::vector<NodeId> nodes = seen.working_nodes();
    const double cosine = std::cos(study.angle() * std::numbers::pi / 180);
    const auto is_cosine = [&](NodeId id) {
        return seen.is_number(id) && std::abs(seen.value(id).number() - cosine) < 1e-2;
    };
    for (Edit& edit : edits) {
        const std::vector<NodeId> operands = seen[edit.site()].children;
        if (edit.kind == "wrong_number" && seen.is_entry(edit.site(), 3, 3)) {
            edit.kind = "corner_spoiled";
            edit.cost = 1.7;
        } else if (edit.kind == "stray_term" && !seen.is_number(edit.site()) &&
                   std::ranges::any_of(operands, is_cosine)) {
            edit.kind = "formulas_mixed";
            edit.cost = 2;
        }
    }
    for (const int parameter : make.program.routines[seen.routine].parameters) {
        if (make.program.variables[parameter].shape.columns == 1 &&
            study.subject.function == Function::rotation) {
            normalize_axis(study, parameter, edits);
        }
    }
    const auto cosine_node = std::find_if(nodes.rbegin(), nodes.rend(), is_cosine);
    NodeId last_sum = kNoNode;
    for (const NodeId id : nodes) {
        const Node node = seen[id];
        if (node.kind == Kind::give && seen.is_at_home(id)) {
            restore_corner(seen, id, last_sum, edits);
        }
        if (node.kind == Kind::fill && study.subject.function == Function::model &&
            std::ranges::any_of(node.children, is_cosine)) {
            change_axis(seen, id, edits);
        }
        if (study.subject.function == Function::model && seen.value(id).size() == 3) {
            point_along_z(study, id, edits);
        }
        if (study.subject.function == Function::rotation) {
            repeat_coordinate(study, id, edits);
        }
        if (node.op != Op::add || node.kind != Kind::binary || seen.value(id).rows < 3) {
            continue;
        }
        last_sum = seen.value(id).rows == 4 ? id : last_sum;
        if (cosine_node != nodes.rend() && seen[node.children[0]].kind != Kind::binary) {
            edits.push_back(
                make.edit("formulas_mixed", 2, {make.wrap(node.children[0], [&](NodeId old) {
                              return make.binary(make.add(seen[*cosine_node]), Op::multiply, old);
                          })}));
        }
    }
}

}  // namespace rasterlab::matrices
