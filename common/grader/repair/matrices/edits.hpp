#pragma once

#include "common/grader/repair/matrices/goals.hpp"
#include "common/grader/repair/slips.hpp"

/// The slips that are particular to these functions. Each of these adds its own to the general
/// edits, and gives those a truer name and cost where their place says what they are.
namespace rasterlab::matrices {

constexpr float kStretch = 3;

/// A function's nodes, known by how their values follow its arguments.
struct Study {
    const Subject& subject;
    repair::Seen seen;
    /// The same run with a slightly larger angle, and with every other argument changed.
    std::vector<repair::Sight> turned;
    std::vector<repair::Sight> otherwise;
    /// And with a rotation's axis `kStretch` times as long.
    std::vector<repair::Sight> stretched;

    double angle() const {
        return subject.probe()[subject.function == Function::projection ? 0 : 3];
    }
    /// Whether it is the angle times some constant.
    bool is_angle(repair::NodeId id) const;
    /// Positive if its size grows with the angle, negative if it shrinks, and 0 if it does neither.
    double growth(repair::NodeId id) const;
    /// A new node for half of a projection's field of view, in radians.
    repair::NodeId half_angle() const;
};

Study study(const Subject& subject, repair::Program& program, repair::Machine& machine);

void add_angle_edits(const Study& study, std::vector<repair::Edit>& edits);
void add_projection_edits(const Study& study, std::vector<repair::Edit>& edits);
void add_rotation_edits(const Study& study, std::vector<repair::Edit>& edits);
void add_step_edits(const Study& study, std::vector<repair::Edit>& edits);

}  // namespace rasterlab::matrices
