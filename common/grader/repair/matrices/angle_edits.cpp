// Slips on the way from the angle in degrees to the sine, cosine or tangent.
#include <algorithm>
#include <cmath>
#include <map>
#include <numbers>

#include "common/grader/repair/matrices/edits.hpp"
#include "common/math/transform.hpp"

namespace rasterlab::matrices {
namespace {

using namespace repair;

constexpr float kSmallTurn = 0.125F;

bool is_about(double measured, double due) {
    return std::abs(measured - due) <= 2e-3 * std::abs(due);
}

/// What takes the node's value, looking through parentheses.
NodeId user_of(const Seen& seen, NodeId id) {
    do {
        id = seen[id].parent;
    } while (id != kNoNode && seen[id].kind == Kind::group);
    return id;
}

bool is_in_trigonometry(const Seen& seen, NodeId id) {
    return user_of(seen, id) != kNoNode && seen[user_of(seen, id)].kind == Kind::math;
}

/// The expressions that are the angle times a constant, and no part of a larger such.
std::vector<NodeId> outermost_angles(const Study& study) {
    std::vector<NodeId> angles = study.seen.working_nodes();
    std::erase_if(angles, [&](NodeId id) {
        const NodeId user = user_of(study.seen, id);
        const Kind kind = study.seen[id].kind;
        return !study.is_angle(id) || kind == Kind::group || kind == Kind::assign ||
               (user != kNoNode && study.is_angle(user) && study.seen[user].kind != Kind::assign);
    });
    return angles;
}

/// A statement such as `eye_fov *= 2` is the slip, and not the later line that halves the angle.
void undo_rescalings(const Study& study, std::vector<Edit>& edits) {
    const Editor& make = study.seen.editor;
    for (const NodeId id : study.seen.working_nodes()) {
        const Node node = study.seen[id];
        if (node.kind == Kind::assign && (node.op == Op::multiply || node.op == Op::divide) &&
            study.is_angle(id) && study.seen[node.children[1]].number == 2) {
            edits.push_back(
                make.edit("wrong_factor", 1.4, {make.replace(node.children[1], make.number("1"))}));
        }
        if (node.kind == Kind::assign && node.op == Op::multiply && study.is_angle(id) &&
            is_about(study.seen.value(node.children[1]).number(), to_radians(1)) &&
            study.seen.statement_of(id) == node.parent) {
            edits.push_back(
                make.edit("converted_twice", 1.7, {{node.parent, make.add({Kind::quotation})}}));
        }
    }
}

class AngleEdits {
public:
    AngleEdits(const Study& study, std::vector<Edit>& edits)
        : study_(study), seen_(study.seen), make_(study.seen.editor), edits_(edits) {}

    /// The same slip in each of them.
    void add_for(const std::vector<NodeId>& angles, double more) {
        const double factor = factor_of(angles[0]);
        const bool is_projection = study_.subject.function == Function::projection;
        const bool is_degrees = is_about(factor, 1) || is_about(factor, 0.5);
        const bool is_radians =
            is_about(factor, to_radians(1)) || (is_projection && is_about(factor, to_radians(0.5)));
        if (is_degrees) {
            wrap_each("angle_in_degrees", 1 + more, angles,
                      [&](NodeId old) { return in_radians(old); });
        }
        if (is_projection && (is_about(factor, 1) || is_about(factor, to_radians(1)))) {
            wrap_each("fov_not_halved", 1.5 + more, angles,
                      [&](NodeId old) { return halved(old); });
        }
        if (!is_radians && !is_degrees) {
            start_afresh(angles, 1.6 + more);
        }
        if (const NodeId inner = angle_within(angles[0]).first;
            is_radians && inner != kNoNode && inner != angles[0] && angles.size() == 1) {
            edits_.push_back(make_.edit("converted_twice", 1.7, {make_.replace(angles[0], inner)}));
        }
        if (is_projection && !is_in_trigonometry(seen_, angles[0])) {
            wrap_each("tangent_missing", seen_.is_whole(angles[0]) ? 2.1 : 2, angles,
                      [&](NodeId old) { return make_.math(Op::tan, "std::tan", old); });
        }
    }

    double factor_of(NodeId id) const { return seen_.value(id).number() / study_.angle(); }

private:
    /// By the student's own name for it, if the function uses one.
    NodeId pi() const {
        for (const NodeId id : seen_.working_nodes()) {
            const Node node = seen_[id];
            if (node.children.empty() && node.kind != Kind::variable && seen_.is_at_home(id) &&
                seen_.is_number(id) && is_about(seen_.value(id).number(), std::numbers::pi)) {
                return make_.add(node);
            }
        }
        return make_.number("3.14159265f");
    }
    NodeId in_radians(NodeId degrees) const {
        return make_.binary(make_.binary(degrees, Op::multiply, pi()), Op::divide,
                            make_.number("180"));
    }
    NodeId halved(NodeId angle) const { return make_.binary(angle, Op::divide, make_.number("2")); }

    void wrap_each(SlipKind kind, double cost, const std::vector<NodeId>& angles,
                   const std::function<NodeId(NodeId)>& around) {
        std::vector<Rewrite> rewrites;
        rewrites.reserve(angles.size());
        for (const NodeId id : angles) {
            rewrites.push_back(make_.wrap(id, around));
        }
        edits_.push_back(make_.edit(kind, cost, rewrites));
    }

    /// The variable that the expression scales, if it scales one, and whether a helper does that.
    std::pair<NodeId, bool> angle_within(NodeId id) const {
        bool is_helped = false;
        for (std::vector<NodeId> parts; !(parts = seen_[id].children).empty();) {
            const auto part =
                std::ranges::find_if(parts, [&](NodeId one) { return study_.is_angle(one); });
            if (part == parts.end()) {
                return {kNoNode, false};
            }
            is_helped = is_helped || seen_[id].kind == Kind::call;
            id = *part;
        }
        return {id, is_helped};
    }

    /// Whatever was done to the variable in them, it is converted as it should be.
    void start_afresh(const std::vector<NodeId>& angles, double cost) {
        for (const bool halves : {false, true}) {
            std::vector<Rewrite> rewrites;
            bool is_in_helper = false;
            for (const NodeId id : angles) {
                const auto [inner, is_helped] = angle_within(id);
                if (inner == kNoNode || inner == id) {
                    return;
                }
                // A helper that converts wrongly is better mended than bypassed.
                is_in_helper = is_in_helper || is_helped;
                const NodeId radians =
                    std::abs(factor_of(inner)) >= 0.5 ? in_radians(inner) : inner;
                rewrites.push_back(make_.replace(id, halves ? halved(radians) : radians));
            }
            const bool is_sign = is_about(-factor_of(angles[0]), to_radians(halves ? 0.5 : 1));
            edits_.push_back(
                make_.edit(is_sign ? SlipKind("wrong_sign") : SlipKind("angle_conversion"),
                           cost + (is_in_helper ? 0.5 : 0), rewrites));
        }
    }

    const Study& study_;
    const Seen& seen_;
    const Editor& make_;
    std::vector<Edit>& edits_;
};

}  // namespace

bool Study::is_angle(NodeId id) const {
    const double value = seen.value(id).number();
    return seen.is_number(id) && value != 0 && otherwise[id].value.number() == value &&
           std::abs(turned[id].value.number() / value - (angle() + kSmallTurn) / angle()) < 1e-5;
}

double Study::growth(NodeId id) const {
    return seen.is_number(id)
               ? std::abs(turned[id].value.number()) - std::abs(seen.value(id).number())
               : 0;
}

NodeId Study::half_angle() const {
    const Editor& make = seen.editor;
    const NodeId degrees = make.variable(make.program.routines[seen.routine].parameters[0]);
    return make.binary(make.binary(degrees, Op::multiply, make.number("3.14159265f")), Op::divide,
                       make.number("360"));
}

Study study(const Subject& subject, Program& program, Machine& machine) {
    const auto sights_of = [&](const Arguments& arguments) {
        Run run;
        std::vector<Sight> sights;
        machine.run(subject.routine, subject.values_of(arguments), run, &sights);
        return sights;
    };
    const size_t angle = subject.function == Function::projection ? 0 : 3;
    Arguments turned = subject.probe();
    Arguments otherwise = turned;
    turned[angle] += kSmallTurn;
    for (size_t i = 0; i < otherwise.size(); ++i) {
        otherwise[i] *= i == angle || subject.function == Function::model
                            ? 1
                            : 1.1F + 0.2F * static_cast<float>(i);
    }
    const auto [x, y, z, degrees] = subject.probe();
    return {subject,
            {{program}, subject.routine, sights_of(subject.probe())},
            sights_of(turned),
            sights_of(otherwise),
            sights_of({kStretch * x, kStretch * y, kStretch * z, degrees})};
}

void add_angle_edits(const Study& study, std::vector<Edit>& edits) {
    // Negating or doubling the angle can repair a matrix, but is nobody's slip.
    std::erase_if(edits, [&](const Edit& edit) {
        const NodeId site = edit.site();
        const NodeId parent = study.seen[site].parent;
        const bool is_in_angle =
            study.is_angle(site) ||
            (parent != kNoNode && study.is_angle(parent) && study.seen.is_product(parent));
        const bool drops_sign = (edit.kind == "wrong_sign" && study.seen[site].op == Op::negate) ||
                                edit.kind == "stray_function";
        return is_in_angle && !drops_sign && edit.kind != "wrong_name" &&
               edit.kind != "integer_division" && edit.kind != "brackets";
    });
    undo_rescalings(study, edits);
    AngleEdits angle_edits(study, edits);
    std::map<long, std::vector<NodeId>> alike;
    for (const NodeId id : outermost_angles(study)) {
        // Where the angle is given a name is a likelier place for its slip than where it is used.
        angle_edits.add_for({id}, study.seen.is_whole(id) ? 0 : 0.1);
        if (!study.seen.is_whole(id) && study.seen.is_at_home(id)) {
            alike[std::lround(angle_edits.factor_of(id) * 1e5)].push_back(id);
        }
    }
    for (const auto& [factor, angles] : alike) {
        if (angles.size() > 1) {
            angle_edits.add_for(angles, 0.15);
        }
    }
}

}  // namespace rasterlab::matrices
