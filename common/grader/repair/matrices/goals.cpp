#include "common/grader/repair/matrices/goals.hpp"

#include <algorithm>
#include <cmath>

#include "common/judging/matrices/judge.hpp"
#include "common/math/transform.hpp"

namespace rasterlab::matrices {
namespace {

using repair::Run;
using repair::Value;
/// Row by row.
using Entries = std::array<double, 16>;
using RowByRow = Eigen::Matrix<double, 4, 4, Eigen::RowMajor>;

/// Further than any matrix of numbers is from right.
constexpr double kFar = 12;

Entries entries_of(const Eigen::Matrix4f& matrix) {
    Entries entries{};
    RowByRow::Map(entries.data()) = matrix.cast<double>();
    return entries;
}

bool has_numbers(const Run& run) {
    const Entries entries = padded_entries(run.result);
    return run.ending == repair::Ending::returned && run.result.rows >= 3 &&
           std::ranges::all_of(entries, [](double entry) { return std::isfinite(entry); });
}

/// Over the first `size` rows and columns, how many entries the written matrices are from the
/// nearest of the textbook's. The sign of w says which squash was meant, so it counts for more.
double entries_off(const Run& run, const std::vector<Entries>& textbook, int size) {
    int sum = 0;
    for (const Value& matrix : run.written) {
        const Entries written = padded_entries(matrix);
        int least = 16;
        for (const Entries& page : textbook) {
            int off = 0;
            for (int i = 0; i < 4 * size && off < least; ++i) {
                const int weight = i == 14 && written[i] * page[i] < 0 ? 4 : 1;
                off += i % 4 < size && !is_close(written[i], page[i]) ? weight : 0;
            }
            least = std::min(least, off);
        }
        sum += least;
    }
    return sum;
}

/// A wrong sign is nearer than a wrong factor, and that nearer than any other number.
double gap(double measured, double due, double aspect = 1) {
    if (is_close(measured, due) || is_close(measured, -due)) {
        return is_close(measured, due) ? 0 : 0.6;
    }
    const double ratio = std::max(std::abs(measured / due), std::abs(due / measured));
    const bool is_factor =
        is_close(ratio, 2) || is_close(ratio, aspect) || is_close(ratio, aspect * aspect);
    return (is_factor ? 0.8 : 1.2) + (measured * due < 0 ? 0.3 : 0);
}

/// The numbers of the lecture's derivation, with positive distances.
struct Frustum {
    double aspect;
    double z_near;
    double z_far;
    double top;

    double depth_slope() const { return (z_far + z_near) / (z_far - z_near); }
    double depth_offset() const { return 2 * z_far * z_near / (z_far - z_near); }
};

std::vector<Entries> textbook_of(const Frustum& frustum) {
    const auto [aspect, z_near, z_far, top] = frustum;
    const auto matrix = [](double x, double y, double z, double z_by_w, double w_by_z) {
        return Entries{x, 0, 0, 0,      0, y, 0,      0,
                       0, 0, z, z_by_w, 0, 0, w_by_z, w_by_z == 0 ? 1.0 : 0.0};
    };
    std::vector<Entries> pages = {matrix(1, 1, 1, 0, 0), matrix(1, 1, -1, 0, 0),
                                  matrix(1, 1, 1, (z_near + z_far) / 2, 0)};
    const double zoom = z_near / top;
    for (const double sign : {1.0, -1.0}) {
        pages.push_back(matrix(sign * z_near, sign * z_near, sign * (z_near + z_far),
                               sign * z_near * z_far, -sign));
        for (const double shift : {0.0, frustum.depth_slope()}) {
            pages.push_back(
                matrix(1 / (top * aspect), 1 / top, sign * 2 / (z_far - z_near), sign * shift, 0));
        }
        for (const double depth : {1.0, -1.0}) {
            pages.push_back(matrix(sign * zoom / aspect, sign * zoom, depth * frustum.depth_slope(),
                                   depth * frustum.depth_offset(), -sign));
        }
    }
    return pages;
}

double projection_distance(const Run& run, const Frustum& frustum, const ClipSpace& space) {
    Entries m = padded_entries(run.result);
    if (!has_numbers(run) || m[14] == 0) {
        return kFar;
    }
    const double w = -m[14];
    std::ranges::transform(m, m.begin(), [&](double entry) { return entry / w; });
    m[5] *= space.y_sign;
    double distance = 0;
    for (const int zero : {1, 2, 3, 4, 6, 7, 8, 9, 12, 13, 15}) {
        distance += is_close(m[zero], 0) ? 0 : 1;
    }
    // One slip often spoils x and y alike, so x is also held against y.
    const double zoom = frustum.z_near / frustum.top;
    const double aspect = frustum.aspect;
    distance += gap(m[5], zoom, aspect) +
                (gap(m[0] * aspect, zoom, aspect) + gap(m[0] * aspect, m[5], aspect)) / 2;
    double depth_gap = kFar;
    for (const DepthRange& range : space.depths) {
        const double half = (range.far_lands - range.near_lands) / 2;
        depth_gap = std::min(depth_gap,
                             gap(m[10], -half * frustum.depth_slope() - range.near_lands - half) +
                                 gap(m[11], -half * frustum.depth_offset()));
    }
    return distance + depth_gap;
}

double turn_distance(const Run& run, const Entries& due) {
    const Entries entries = padded_entries(run.result);
    double distance = 0;
    for (int i = 0; i < 16; ++i) {
        distance += std::min(gap(entries[i], due[i]), 1.0) / 2;
    }
    return has_numbers(run) ? distance : kFar;
}

}  // namespace

std::vector<Value> Subject::values_of(const Arguments& arguments) const {
    std::vector<Value> values;
    size_t next = function == Function::projection ? 0 : 3;
    for (const int parameter : program.routines[routine].parameters) {
        if (const repair::Shape shape = program.variables[parameter].shape; shape.columns == 1) {
            Value& axis = values.emplace_back(repair::diagonal_matrix(shape.rows, 1));
            for (int i = 0; i < 3; ++i) {
                axis.at(i, 0) = arguments[i];
            }
        } else if (next < arguments.size()) {
            values.emplace_back(arguments[next++]);
        } else {
            break;
        }
    }
    return values;
}

Arguments Subject::probe() const {
    // At 64, the tangent is positive whether or not the angle is halved or converted.
    if (function == Function::projection) {
        return {64, 1.7F, plane_sign * 1.3F, plane_sign * 4.9F};
    }
    return function == Function::model ? about_z(64) : Arguments{2 / 7.0F, -3 / 7.0F, 6 / 7.0F, 64};
}

Eigen::Matrix4f matrix_of(const Value& value) {
    return RowByRow(padded_entries(value).data()).cast<float>();
}

repair::Goal goal_for(const Subject& subject) {
    const Arguments probe = subject.probe();
    repair::Goal goal{subject.routine, {subject.values_of(probe)}, {}, {}, {}};
    if (subject.function == Function::projection) {
        const double z_near = std::abs(probe[2]);
        const Frustum frustum{probe[1], z_near, std::abs(probe[3]),
                              z_near * std::tan(to_radians(probe[0]) / 2)};
        goal.distance = [=, space = subject.space](const std::vector<Run>& runs) {
            return projection_distance(runs[0], frustum, space);
        };
        goal.oddness = [textbook = textbook_of(frustum)](const Run& run) {
            // The lecture's matrix and OpenGL's both have a negative entry here.
            return entries_off(run, textbook, 4) + (padded_entries(run.result)[10] > 0 ? 0.5 : 0);
        };
        return goal;
    }
    const auto [x, y, z, angle] = probe;
    const Entries due = entries_of(rotation_about(axis_of(probe), angle));
    if (subject.function == Function::rotation) {
        goal.probes.push_back(subject.values_of({3 * x, 3 * y, 3 * z, angle}));
    }
    goal.distance = [=](const std::vector<Run>& runs) {
        return turn_distance(runs[0], due) + std::min(turn_distance(runs.back(), due), 0.5);
    };
    const std::vector<Entries> textbook = {
        due,
        entries_of(Eigen::Matrix4f(Eigen::Matrix4f::Identity())),
        {0, -z, y, 0, z, 0, -x, 0, -y, x, 0},
        {x * x, x * y, x * z, 0, x * y, y * y, y * z, 0, x * z, y * z, z * z}};
    goal.oddness = [=](const Run& run) { return entries_off(run, textbook, 3) / 2; };
    return goal;
}

}  // namespace rasterlab::matrices
