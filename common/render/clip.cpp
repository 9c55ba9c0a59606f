#include "common/render/clip.hpp"

#include <algorithm>
#include <cmath>

#include "common/math/interpolate.hpp"

namespace rasterlab {
namespace {

constexpr size_t kPlaneCount = 7;

/// How far inside each bounding plane the vertex is. Negative is outside.
std::array<double, kPlaneCount> clearances(const Pipeline& pipeline, const ClipVertex& vertex,
                                           double w_sign) {
    const Eigen::Vector4d& p = vertex.position;
    const double reach = w_sign * p.w();
    return {pipeline.has_eye ? vertex.ahead - kEyeMargin : 1,
            reach + p.x(),
            reach - p.x(),
            reach + p.y(),
            reach - p.y(),
            pipeline.clips_depth ? reach + p.z() : 1,
            pipeline.clips_depth ? reach - p.z() : 1};
}

ClipVertex between(const ClipVertex& from, const ClipVertex& to, double t) {
    return {interpolate_linear(from.position, to.position, t),
            interpolate_linear(from.ahead, to.ahead, t)};
}

}  // namespace

Pipeline::Pipeline(const Transforms& transforms, int columns, int rows, bool clip_near_and_far)
    : has_eye(!transforms.projection.row(3).head<3>().isZero(0)),
      clips_depth(clip_near_and_far),
      width(columns),
      height(rows) {
    const Eigen::Matrix4d model_to_view =
        transforms.view.cast<double>() * transforms.model.cast<double>();
    Eigen::Matrix4d projection = transforms.projection.cast<double>();
    if (!clips_depth) {
        // Even a depth row of NaN must leave the picture visible.
        projection.row(2).setZero();
    }
    model_to_clip = projection * model_to_view;
    // A model matrix times a negative number is the same transform, with w negated too.
    model_to_ahead = model_to_view.row(2) * (model_to_view(3, 3) < 0 ? 1 : -1);
}

std::optional<ScreenVertex> to_screen(const Pipeline& pipeline, const ClipVertex& vertex) {
    const double inverse_w = 1 / vertex.position.w();
    const double x = (vertex.position.x() * inverse_w + 1) * pipeline.width / 2;
    const double y = (vertex.position.y() * inverse_w + 1) * pipeline.height / 2;
    const float nearness = nearness_of(pipeline, vertex, inverse_w);
    if (!std::isfinite(x + y + nearness)) {
        return std::nullopt;
    }
    return ScreenVertex{static_cast<float>(std::clamp(x, 0.0, pipeline.width - kEdgeMargin)),
                        static_cast<float>(std::clamp(y, 0.0, pipeline.height - kEdgeMargin)),
                        nearness};
}

std::optional<std::array<ScreenVertex, 2>> clip_segment(const Pipeline& pipeline,
                                                        const ClipVertex& from,
                                                        const ClipVertex& to, double w_sign) {
    const auto at_start = clearances(pipeline, from, w_sign);
    const auto at_end = clearances(pipeline, to, w_sign);
    double enter = 0;
    double leave = 1;
    for (size_t plane = 0; plane < kPlaneCount; ++plane) {
        const double start = at_start[plane];
        const double end = at_end[plane];
        if (start < 0 && end < 0) {
            return std::nullopt;
        }
        if (start < 0) {
            enter = std::max(enter, start / (start - end));
        } else if (end < 0) {
            leave = std::min(leave, start / (start - end));
        }
    }
    const auto first = to_screen(pipeline, between(from, to, enter));
    const auto last = to_screen(pipeline, between(from, to, leave));
    if (enter > leave || !first || !last) {
        return std::nullopt;
    }
    return std::array{*first, *last};
}

std::vector<ScreenVertex> clip_polygon(const Pipeline& pipeline, std::vector<ClipVertex> corners,
                                       double w_sign) {
    std::vector<ClipVertex> kept;
    for (size_t plane = 0; plane < kPlaneCount; ++plane) {
        kept.clear();
        for (size_t i = 0; i < corners.size(); ++i) {
            const ClipVertex& next = corners[(i + 1) % corners.size()];
            const double start = clearances(pipeline, corners[i], w_sign)[plane];
            const double end = clearances(pipeline, next, w_sign)[plane];
            if (start >= 0) {
                kept.push_back(corners[i]);
            }
            if ((start >= 0) != (end >= 0)) {
                kept.push_back(between(corners[i], next, start / (start - end)));
            }
        }
        corners.swap(kept);
    }
    std::vector<ScreenVertex> polygon;
    for (const ClipVertex& corner : corners) {
        if (const auto vertex = to_screen(pipeline, corner)) {
            polygon.push_back(*vertex);
        }
    }
    return polygon;
}

}  // namespace rasterlab
