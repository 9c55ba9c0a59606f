// Judges get_model_matrix and get_rotation. The first is the second with its axis fixed at +z.
#include <Eigen/Geometry>
#include <Eigen/LU>
#include <algorithm>
#include <cmath>
#include <iterator>
#include <numbers>

#include "common/judging/describe.hpp"
#include "common/judging/matrices/judge.hpp"
#include "common/judging/matrices/messages.hpp"
#include "common/math/transform.hpp"
#include "common/support/strings.hpp"

namespace rasterlab::matrices {
namespace {

const double kDegreesPerRadian = to_degrees(1);

Eigen::Vector3f unit_axis(const Sample& sample) {
    return axis_of(sample.arguments).normalized();
}

Eigen::Matrix3f linear_part(const Sample& sample) {
    return sample.matrix.topLeftCorner<3, 3>();
}

/// How far each entry is from a turn of `factor` times the angle about the axis that was given.
Eigen::Matrix4f error_of(const Sample& sample, double factor) {
    const auto angle = static_cast<float>(std::remainder(sample.arguments[3] * factor, 360));
    return (sample.matrix - rotation_about(unit_axis(sample), angle)).cwiseAbs();
}

auto turns_by(double factor) {
    return [factor](const Sample& s) { return error_of(s, factor).maxCoeff() <= kTolerance; };
}

/// Where the matrix takes the x, y or z axis, or for 3 the origin.
Eigen::Vector3f column_of(const Sample& sample, int column) {
    return {sample.matrix(0, column), sample.matrix(1, column), sample.matrix(2, column)};
}

bool keeps_w(const Sample& sample) {
    const auto entry = [&](int column) { return sample.matrix(3, column); };
    return is_close(entry(0), 0) && is_close(entry(1), 0) && is_close(entry(2), 0) &&
           is_close(entry(3), 1);
}

bool keeps_origin(const Sample& sample) {
    return column_of(sample, 3).isZero(kTolerance);
}

/// Whether the three axes stay one long, and at right angles.
bool keeps_shapes(const Sample& sample) {
    const auto axis = [&](int i) { return column_of(sample, i); };
    for (int i = 0; i < 3; ++i) {
        if (!(std::abs(axis(i).squaredNorm() - 1) <= 2 * kTolerance &&
              std::abs(axis(i).dot(axis((i + 1) % 3))) <= 2 * kTolerance)) {
            return false;
        }
    }
    return true;
}

bool is_rotation(const Sample& sample) {
    return keeps_w(sample) && keeps_origin(sample) && linear_part(sample).determinant() > 0 &&
           keeps_shapes(sample);
}

bool keeps_axis(const Sample& sample) {
    const Eigen::Vector3f axis = unit_axis(sample);
    const Eigen::Vector4f turned = sample.matrix * Eigen::Vector4f(axis.x(), axis.y(), axis.z(), 0);
    return Eigen::Vector3f(turned[0] - axis[0], turned[1] - axis[1], turned[2] - axis[2])
        .isZero(kTolerance);
}

struct Turn {
    /// From 0 to 180.
    double degrees;
    Eigen::Vector3f axis;
};

/// Of a true rotation.
Turn turn_of(const Sample& sample) {
    const Eigen::Quaternionf turn(linear_part(sample));
    const float sign = turn.w() < 0 ? -1 : 1;
    const Eigen::Vector3f along(sign * turn.x(), sign * turn.y(), sign * turn.z());
    return {to_degrees(2 * std::atan2(along.norm(), sign * turn.w())),
            along.isZero(0) ? Eigen::Vector3f(1, 0, 0) : along.normalized()};
}

/// The angle of a true rotation that keeps the axis it was given, from -180 to 180.
double measured_angle(const Sample& sample) {
    const Turn turn = turn_of(sample);
    return std::copysign(turn.degrees, turn.axis.dot(unit_axis(sample)));
}

/// The coordinate direction that the matrix misplaces most.
Eigen::Vector3f telling_point(const Sample& sample) {
    const Eigen::Matrix4f error = error_of(sample, 1);
    int worst = 0;
    for (int column = 1; column < 3; ++column) {
        worst = error.col(column).norm() > error.col(worst).norm() + kTolerance ? column : worst;
    }
    return unit_vector(worst);
}

Text describe_turn(const Eigen::Matrix4f& matrix, double angle, const Eigen::Vector3f& axis,
                   const Eigen::Vector3f& point) {
    return tell("turn", {short_number(std::round(angle * 10) / 10), describe_vector(axis),
                         describe_vector(point), describe_vector(transform_point(matrix, point))});
}

Text measure(const Sample& sample, const Eigen::Vector3f& point) {
    const Eigen::Vector4f image =
        sample.matrix * Eigen::Vector4f(point.x(), point.y(), point.z(), 1);
    if (!keeps_w(sample)) {
        return describe_last_row(sample);
    }
    if (!is_rotation(sample)) {
        const Eigen::Vector3f moved = image.head<3>();
        return tell("distorts",
                    {describe_vector(point), describe_vector(moved), short_number(moved.norm())});
    }
    if (keeps_axis(sample)) {
        return describe_turn(sample.matrix, measured_angle(sample), unit_axis(sample), point);
    }
    const Turn turn = turn_of(sample);
    return describe_turn(sample.matrix, turn.degrees, turn.axis, point);
}

Finding turn_finding(Function function, const std::string& suffix, const Sample& sample,
                     const Text& hint) {
    const Eigen::Vector3f point = telling_point(sample);
    const float angle = sample.arguments[3];
    const Text due = keeps_w(sample) ? describe_turn(rotation_about(unit_axis(sample), angle),
                                                     angle, unit_axis(sample), point)
                                     : tell("last_row.due");
    return make_finding(function, suffix, sample.arguments, measure(sample, point), due, hint);
}

/// Names the entries at fault when they are few, which usually means a typing slip.
Text entries_at_fault(const std::vector<Sample>& samples) {
    Eigen::Matrix4f worst = Eigen::Matrix4f::Zero();
    for (const Sample& sample : samples) {
        worst = worst.cwiseMax(error_of(sample, 1));
    }
    Strings entries;
    for (int entry = 0; entry < 16; ++entry) {
        if (worst(entry / 4, entry % 4) > kTolerance) {
            entries.push_back(describe_entry(entry).en);
        }
    }
    return entries.size() <= 4 ? tell("entries_at_fault", {join(entries, ", ")}) : Text();
}

Text distortion_hint(const std::vector<Sample>& samples) {
    if (holds_for_all(samples, [](const Sample& s) { return s.matrix.isZero(0); })) {
        return tell("not_a_rotation.zero");
    }
    if (!holds_for_all(samples, keeps_w)) {
        return tell("not_a_rotation.w");
    }
    if (!holds_for_all(samples, keeps_origin)) {
        return tell("not_a_rotation.shift");
    }
    const auto is_flat = [](const Sample& s) { return is_close(linear_part(s).determinant(), 0); };
    return holds_for_all(samples, is_flat) ? tell("not_a_rotation.flat")
                                           : tell("not_a_rotation.stretch");
}

Text wrong_angle_hint(const std::vector<Sample>& samples) {
    for (const double sign : {1.0, -1.0}) {
        // The product is thousands of radians, so only the smallest turns can be recognised.
        const auto is_converted_backwards = [&](const Sample& s) {
            const double due = s.arguments[3] * sign * kDegreesPerRadian * kDegreesPerRadian;
            return std::abs(s.arguments[3]) > 30 ||
                   std::abs(std::remainder(measured_angle(s) - due, 360)) < 3;
        };
        if (holds_for_all(samples, is_converted_backwards)) {
            return tell("wrong_angle.backwards");
        }
        if (holds_for_all(samples, turns_by(sign / std::numbers::pi))) {
            return tell("wrong_angle.no_pi");
        }
    }
    const Sample* small = first_failure(samples, [](const Sample& s) {
        return s.arguments[3] == 0 || std::abs(s.arguments[3]) > 30;
    });
    const double factor = small != nullptr ? measured_angle(*small) / small->arguments[3] : 1;
    if (holds_for_all(samples, turns_by(factor))) {
        return tell("wrong_angle.factor", {short_number(factor)});
    }
    return tell("wrong_angle.hint");
}

/// For samples that no recognised slip reproduces.
Finding catch_all(Function function, const std::vector<Sample>& samples) {
    if (const Sample* bad = first_failure(samples, is_rotation)) {
        return turn_finding(function, "not_a_rotation", *bad,
                            distortion_hint(samples) + entries_at_fault(samples));
    }
    if (const Sample* bad = first_failure(samples, keeps_axis)) {
        return turn_finding(function, "wrong_axis", *bad,
                            function == Function::model ? tell("model.wrong_axis.hint")
                                                        : tell("rotation.wrong_axis.hint"));
    }
    return turn_finding(function, "wrong_angle", *first_failure(samples, turns_by(1)),
                        wrong_angle_hint(samples));
}

}  // namespace

bool has_unit_axis(const Sample& sample) {
    return std::abs(axis_of(sample.arguments).norm() - 1) < 1e-4;
}

std::vector<Finding> judge_rotation(Function function, const std::vector<Sample>& samples) {
    std::vector<Sample> unit;
    std::ranges::copy_if(samples, std::back_inserter(unit), has_unit_axis);
    for (const double factor : {1.0, -1.0, kDegreesPerRadian, -kDegreesPerRadian}) {
        if (!holds_for_all(unit, turns_by(factor))) {
            continue;
        }
        std::vector<Finding> findings;
        const auto report = [&](const std::string& suffix, const Text& hint, const Sample* sample) {
            if (sample != nullptr) {
                findings.push_back(turn_finding(function, suffix, *sample, hint));
            }
        };
        const Sample* first_wrong = first_failure(unit, turns_by(1));
        report("degrees_as_radians", tell("degrees_as_radians.hint"),
               std::abs(factor) > 1 ? first_wrong : nullptr);
        report("clockwise", tell("clockwise.hint"), factor < 0 ? first_wrong : nullptr);
        report("axis_not_normalized", tell("axis_not_normalized.hint"),
               first_failure(samples, turns_by(factor)));
        return findings;
    }
    return {catch_all(function, unit)};
}

}  // namespace rasterlab::matrices
