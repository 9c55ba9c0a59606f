// Slips in the planes, the aspect ratio, and the entries that decide depth and w.
#include <algorithm>
#include <cmath>
#include <map>
#include <utility>

#include "common/grader/repair/matrices/edits.hpp"

namespace rasterlab::matrices {
namespace {

using namespace repair;

class ProjectionEdits {
public:
    ProjectionEdits(const Study& study, std::vector<Edit>& edits)
        : study_(study),
          seen_(study.seen),
          make_(study.seen.editor),
          edits_(edits),
          nodes_(seen_.working_nodes()),
          probe_(study.subject.probe()),
          parameters_(make_.program.routines[seen_.routine].parameters) {}

    void add_all() {
        for (Edit& edit : edits_) {
            rename(edit);
        }
        if (parameters_.size() < 4) {
            return;
        }
        negate_copies_of_planes();
        negate_planes_on_arrival();
        for (const NodeId id : nodes_) {
            if (seen_[id].kind == Kind::variable && has_size(id, probe_[2])) {
                take_distance(id);
            }
            if (seen_.is_whole(id) && study_.growth(id) != 0 && !study_.is_angle(id)) {
                apply_aspect(id);
                apply_near(id);
            }
            if (seen_.is_entry(id, 2, 2) || seen_.is_entry(id, 2, 3)) {
                replace_depth_entry(id);
            }
        }
        set_unset_entries();
        drop_sideways_translation();
        replace_scales();
    }

private:
    bool has_size(NodeId id, double size) const {
        return seen_.is_number(id) &&
               std::abs(std::abs(seen_.value(id).number()) - std::abs(size)) < 1e-5;
    }

    double middle() const { return (double{probe_[2]} + probe_[3]) / 2; }

    void rename(Edit& edit) const {
        const NodeId site = edit.site();
        const NodeId whole = seen_.whole_of(site);
        const Sight& entry = seen_.sights[whole];
        const std::vector<NodeId> operands = seen_[site].children;
        const auto become = [&](SlipKind kind, double cost) {
            edit.kind = kind;
            edit.cost = cost;
        };
        if (edit.kind == "wrong_number" && seen_.is_entry(site, 3, 3) &&
            seen_.value(site).number() == 1) {
            become("corner_left", 1.5);
        } else if (edit.kind == "wrong_sign" && has_size(whole, middle())) {
            edit.kind = "translation_sign";
        } else if (edit.kind == "wrong_sign" && entry.row >= 0) {
            if (entry.row == 3) {
                edit.kind = "w_sign";
            } else if (entry.row == 2) {
                edit.kind = "depth_sign";
            } else if (entry.row == entry.column) {
                edit.kind = "xy_sign";
            }
        } else if (edit.kind == "wrong_sign" && study_.growth(whole) != 0 &&
                   !study_.is_angle(whole)) {
            // A bare tangent is OpenGL's way, in which only w has a minus sign.
            const bool is_bare = study_.otherwise[whole].value.number() == entry.value.number();
            become("xy_sign", edit.cost + (is_bare && entry.value.number() > 0 ? 0.6 : 0));
        } else if (edit.kind == "wrong_function" &&
                   make_.program[edit.rewrites[0].replacement].op == Op::tan) {
            become("tangent_missing", 2);
        } else if ((edit.kind == "wrong_operator" || edit.kind == "stray_term") &&
                   edit.rewrites.size() == 1 && seen_.is_product(site) &&
                   (has_size(operands[0], probe_[1]) || has_size(operands[1], probe_[1]))) {
            become("aspect_misused", edit.kind == "stray_term" ? 2.2 : 1.5);
        } else if (edit.kind == "entries_swapped" && seen_.is_entry(site, 0, 0) &&
                   seen_.is_entry(edit.rewrites[1].target, 1, 1)) {
            become("aspect_misused", 1.9);
        }
    }

    bool is_use_of(NodeId id, int variable) const {
        return seen_[id].kind == Kind::variable && seen_[id].target == variable;
    }

    /// Whoever writes w = -z and no squash follows OpenGL, whose formulas take the planes as
    /// distances.
    double doubt_about_planes() const {
        const bool has_negative_w = std::ranges::any_of(nodes_, [&](NodeId id) {
            return seen_.is_entry(id, 3, 2) && seen_.value(id).number() < 0;
        });
        const bool has_squash = std::ranges::any_of(nodes_, [&](NodeId id) {
            return seen_.is_entry(id, 2, 2) && has_size(id, 2 * middle());
        });
        return has_negative_w && !has_squash ? 1.4 : 0;
    }

    bool mentions_plane(NodeId id) const {
        const std::vector<NodeId> parts = seen_[id].children;
        return is_use_of(id, parameters_[2]) || is_use_of(id, parameters_[3]) ||
               std::ranges::any_of(parts, [&](NodeId part) { return mentions_plane(part); });
    }

    /// As in n = zNear, or f = std::abs(zFar).
    bool is_copy_of_plane(NodeId id) const {
        return (has_size(id, probe_[2]) || has_size(id, probe_[3])) &&
               seen_.value(id).number() > 0 && seen_.is_whole(id) && seen_.sights[id].row < 0 &&
               mentions_plane(id);
    }

    void negate_copies_of_planes() {
        std::vector<Rewrite> rewrites;
        for (const NodeId id : nodes_) {
            if (is_copy_of_plane(id)) {
                rewrites.push_back(make_.wrap(id, [&](NodeId old) { return make_.negated(old); }));
            }
        }
        if (!rewrites.empty()) {
            edits_.push_back(make_.edit("planes_positive",
                                        (rewrites.size() > 1 ? 1 : 1.7) + doubt_about_planes(),
                                        rewrites));
        }
    }

    /// Before any statement that uses the parameters, since the frustum's size may come first.
    void negate_planes_on_arrival() {
        std::vector<NodeId> uses = nodes_;
        std::erase_if(uses, [&](NodeId id) {
            return !is_use_of(id, parameters_[2]) && !is_use_of(id, parameters_[3]);
        });
        NodeId last = kNoNode;
        for (auto use = uses.begin();
             use != uses.end() && !make_.program.variables[parameters_[2]].is_constant; ++use) {
            const NodeId statement = seen_.statement_of(*use);
            // Once an entry has a plane as its coordinate, it is too late.
            if (use != uses.begin() && seen_.sights[seen_.whole_of(use[-1])].row >= 0 &&
                study_.growth(seen_.whole_of(use[-1])) == 0) {
                break;
            }
            if (std::exchange(last, statement) == statement || seen_.value(*use).number() < 0) {
                continue;
            }
            // Whoever has written n = -zNear, and -zNear again here, knows that they are distances.
            const auto is_negated = [&](NodeId id) {
                return seen_[seen_[id].parent].op == Op::negate;
            };
            if (is_negated(*use) && std::any_of(uses.begin(), use, [&](NodeId id) {
                    return is_negated(id) && seen_.is_whole(seen_[id].parent);
                })) {
                continue;
            }
            std::vector<NodeId> negations;
            for (const int plane : {parameters_[2], parameters_[3]}) {
                negations.push_back(make_.statement(
                    make_.assignment(make_.variable(plane), make_.negated(make_.variable(plane)))));
            }
            // A student who is shown n = zNear changes that line, and not the parameter's other
            // uses.
            const std::vector<NodeId> shown = uses_as_coordinates({use, uses.end()});
            const bool shows_copy = std::ranges::any_of(
                shown, [&](NodeId id) { return is_copy_of_plane(seen_.whole_of(id)); });
            std::vector<Span> marks;
            marks.reserve(shown.size());
            for (const NodeId id : shown) {
                marks.push_back(seen_[id].span);
            }
            edits_.push_back({"planes_positive",
                              (shows_copy ? 3.5 : 1.2) + doubt_about_planes(),
                              {make_.insert_before(statement, negations)},
                              marks});
        }
    }

    /// The uses to point at: those in the squash if it can be told, as that is where the sign
    /// counts.
    std::vector<NodeId> uses_as_coordinates(const std::vector<NodeId>& uses) const {
        const auto in_squash = [&](NodeId use) {
            const NodeId whole = seen_.whole_of(use);
            const double z_near = probe_[2];
            const double z_far = probe_[3];
            return seen_.sights[whole].row >= 0 &&
                   (has_size(whole, z_near) || has_size(whole, z_near + z_far) ||
                    has_size(whole, z_near * z_far));
        };
        const bool has_squash = std::ranges::any_of(uses, in_squash);
        std::vector<NodeId> shown;
        for (const NodeId use : uses) {
            if (has_squash ? in_squash(use) : study_.growth(seen_.whole_of(use)) == 0) {
                shown.push_back(use);
            }
        }
        return shown.empty() ? std::vector{uses[0]} : shown;
    }

    /// The near plane times the tangent is a height, whatever the plane's sign.
    void take_distance(NodeId id) {
        NodeId product = id;
        while (seen_[product].parent != kNoNode && seen_.is_product(seen_[product].parent)) {
            product = seen_[product].parent;
        }
        if (study_.growth(product) > 0) {
            edits_.push_back(make_.edit("plane_as_distance", 0.8, {make_.wrap(id, [&](NodeId old) {
                                            return make_.math(Op::abs, "std::abs", old);
                                        })}));
        }
    }

    void apply_aspect(NodeId id) {
        for (const Op op : {Op::multiply, Op::divide}) {
            // To divide out what the same line multiplies by would only hide a slip elsewhere.
            if (seen_.is_in_scope(parameters_[1], id) &&
                !(seen_.is_product(id) && seen_[id].op != op &&
                  is_use_of(seen_[id].children[1], parameters_[1]))) {
                const double cost = seen_.sights[id].row >= 0 ? 2.1 : 2;
                edits_.push_back(
                    make_.edit("aspect_misused", cost, {make_.wrap(id, [&](NodeId old) {
                                   return make_.binary(old, op, make_.variable(parameters_[1]));
                               })}));
            }
        }
    }

    /// The tangent alone is the height at a distance of 1.
    void apply_near(NodeId id) {
        if (seen_.is_in_scope(parameters_[2], id) && study_.growth(id) > 0 &&
            study_.otherwise[id].value.number() == seen_.value(id).number()) {
            edits_.push_back(
                make_.edit("near_missing", 2.2, {make_.wrap(id, [&](NodeId old) {
                               return make_.binary(
                                   old, Op::multiply,
                                   make_.math(Op::abs, "std::abs", make_.variable(parameters_[2])));
                           })}));
        }
    }

    /// The variable that is most used for a plane, among those in scope. -1 if there is none.
    int name_of_plane(double plane, NodeId at) const {
        std::map<int, int> uses = {{-1, 0}};
        for (const NodeId id : nodes_) {
            if (seen_[id].kind == Kind::variable && has_size(id, plane) &&
                seen_.is_in_scope(seen_[id].target, at)) {
                ++uses[seen_[id].target];
            }
        }
        const int parameter = parameters_[plane == probe_[2] ? 2 : 3];
        return uses.size() == 1 && seen_.is_in_scope(parameter, at)
                   ? parameter
                   : std::ranges::max_element(uses, [](auto a, auto b) {
                         return a.second < b.second;
                     })->first;
    }

    struct Formula {
        NodeId node;
        bool is_translation;
    };

    /// What the textbook has in a column of the third row, in the student's names and either sign.
    std::vector<Formula> depth_formulas(int column, NodeId at) const {
        const int z_near = name_of_plane(probe_[2], at);
        const int z_far = name_of_plane(probe_[3], at);
        if (z_near < 0 || z_far < 0) {
            return {};
        }
        const auto planes = [&](Op op) {
            return make_.binary(make_.variable(z_near), op, make_.variable(z_far));
        };
        const auto per_depth = [&](NodeId above) {
            return make_.binary(above, Op::divide, planes(Op::subtract));
        };
        const NodeId two = make_.number("2");
        const NodeId twice_both =
            make_.binary(make_.binary(two, Op::multiply, make_.variable(z_near)), Op::multiply,
                         make_.variable(z_far));
        std::vector<Formula> formulas = {
            {per_depth(planes(Op::add)), column == 3},
            {column == 2 ? planes(Op::add) : planes(Op::multiply), false},
            {per_depth(column == 2 ? two : twice_both), false}};
        if (column == 3) {
            formulas.push_back({make_.binary(planes(Op::add), Op::divide, two), true});
        }
        for (size_t i = 0, count = formulas.size(); i < count; ++i) {
            formulas.push_back({make_.negated(formulas[i].node), formulas[i].is_translation});
        }
        return formulas;
    }

    /// The variable, if the entry is assigned on its own.
    std::optional<int> matrix_assigned(NodeId entry) const {
        const Node parent = seen_[seen_[entry].parent];
        return parent.kind == Kind::assign
                   ? std::optional(seen_[seen_[parent.children[0]].children[0]].target)
                   : std::nullopt;
    }

    bool is_beside_a_scale(NodeId entry) const {
        return std::ranges::any_of(nodes_, [&](NodeId id) {
            return seen_.is_entry(id, 2, 2) && !has_size(id, 1) &&
                   (matrix_assigned(id) ? matrix_assigned(id) == matrix_assigned(entry)
                                        : seen_[id].parent == seen_[entry].parent);
        });
    }

    /// If one is written already, it is likelier to be unused or misplaced than missing.
    double doubt_about_translation() const {
        return std::ranges::any_of(
                   nodes_,
                   [&](NodeId id) { return seen_.sights[id].row >= 0 && has_size(id, middle()); })
                   ? 2
                   : 0;
    }

    void replace_depth_entry(NodeId id) {
        const bool is_unscaled = has_size(id, middle()) && is_beside_a_scale(id);
        const bool is_zero = seen_.value(id).number() == 0;
        for (const auto& [formula, is_translation] : depth_formulas(seen_.sights[id].column, id)) {
            const bool is_known =
                is_translation && (is_zero || (is_unscaled && is_per_depth(formula)));
            const SlipKind translation =
                is_zero ? SlipKind("translation_missing") : SlipKind("translation_unscaled");
            edits_.push_back(
                make_.edit(is_known ? translation : SlipKind("depth_entry"),
                           is_known ? 2 + (is_zero ? doubt_about_translation() : 0) : 3.6,
                           {make_.replace(id, formula)}));
        }
    }

    bool is_per_depth(NodeId formula) const {
        const Node node = seen_[formula];
        return node.op == Op::negate ? is_per_depth(node.children[0])
                                     : seen_[node.children[1]].op == Op::subtract;
    }

    void drop_sideways_translation() {
        std::vector<Rewrite> rewrites;
        for (const NodeId id : nodes_) {
            if ((seen_.is_entry(id, 0, 3) || seen_.is_entry(id, 1, 3)) && !has_size(id, 0)) {
                rewrites.push_back(make_.replace(id, make_.number("0")));
            }
        }
        // Dear, since a slip in the left or the bottom side would be hidden by it.
        if (!rewrites.empty()) {
            edits_.push_back(make_.edit("translation_sideways", 3.8, rewrites));
        }
    }

    /// The last resort for entries that work out the view's size by themselves, in no known way.
    void replace_scales() {
        const auto has_own_angle = [&](NodeId entry) {
            return std::ranges::any_of(nodes_, [&](NodeId id) {
                return is_use_of(id, parameters_[0]) && seen_.whole_of(id) == entry;
            });
        };
        const NodeId tangent = make_.math(Op::tan, "std::tan", study_.half_angle());
        const NodeId top = make_.binary(
            make_.math(Op::abs, "std::abs", make_.variable(parameters_[2])), Op::multiply, tangent);
        const NodeId one = make_.number("1");
        for (const auto& [above, height] :
             {std::pair(one, tangent), {make_.negated(one), tangent}, {one, top}}) {
            const NodeId width = make_.binary(height, Op::multiply, make_.variable(parameters_[1]));
            std::vector<Rewrite> rewrites;
            for (const NodeId id : nodes_) {
                const bool is_x = seen_.is_entry(id, 0, 0);
                if ((is_x || seen_.is_entry(id, 1, 1)) && has_own_angle(id)) {
                    rewrites.push_back(
                        make_.replace(id, make_.binary(above, Op::divide, is_x ? width : height)));
                }
            }
            if (!rewrites.empty()) {
                edits_.push_back(make_.edit("scale_entry", 7, rewrites));
            }
        }
    }

    /// A matrix that is filled in entry by entry keeps the rest from Identity() or Zero().
    void set_unset_entries() {
        std::map<int, std::vector<NodeId>> assigned;
        for (const NodeId id : nodes_) {
            if (seen_.sights[id].row >= 0 && matrix_assigned(id)) {
                assigned[*matrix_assigned(id)].push_back(id);
            }
        }
        for (const auto& [matrix, entries] : assigned) {
            set_unset_entries(matrix, entries);
        }
    }

    void set_unset_entries(int matrix, const std::vector<NodeId>& entries) {
        const NodeId last = seen_.statement_of(entries.back());
        const std::vector<NodeId> block = seen_[seen_[last].parent].children;
        const NodeId next = *(std::ranges::find(block, last) + 1);
        const auto declared = std::ranges::find_if(nodes_, [&](NodeId id) {
            return seen_[id].kind == Kind::declare && seen_[id].target == matrix;
        });
        const auto set = [&](SlipKind kind, double cost, int row, int column, NodeId value) {
            if (std::ranges::none_of(entries,
                                     [&](NodeId id) { return seen_.is_entry(id, row, column); })) {
                const NodeId statement =
                    make_.statement(make_.assignment(make_.entry(matrix, row, column), value));
                const NodeId blamed = declared != nodes_.end() ? *declared : last;
                edits_.push_back(
                    {kind, cost, {make_.insert_before(next, {statement})}, {seen_[blamed].span}});
            }
        };
        set("corner_left", 1.5, 3, 3, make_.number("0"));
        set("entry_unset", 3, 3, 2, make_.number("1"));
        set("entry_unset", 3, 3, 2, make_.negated(make_.number("1")));
        for (const int column : {2, 3}) {
            for (const auto& [formula, is_translation] : depth_formulas(column, next)) {
                set(is_translation ? SlipKind("translation_missing") : SlipKind("entry_unset"),
                    is_translation ? 2 + doubt_about_translation() : 3.6, 2, column, formula);
            }
        }
    }

    const Study& study_;
    const Seen& seen_;
    const Editor& make_;
    std::vector<Edit>& edits_;
    std::vector<NodeId> nodes_;
    Arguments probe_;
    std::vector<int> parameters_;
};

}  // namespace

void add_projection_edits(const Study& study, std::vector<Edit>& edits) {
    ProjectionEdits(study, edits).add_all();
}

}  // namespace rasterlab::matrices
