#include "common/render/clip.hpp"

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

bool survives_divide(const Pipeline& pipeline, const ClipVertex& vertex) {
    const CubeVertex divided = divide_by_w(pipeline, vertex);
    return std::isfinite(divided.x + divided.y + divided.nearness);
}

}  // namespace

Pipeline::Pipeline(const Eigen::Matrix4d& model_to_view, const Eigen::Matrix4f& projection,
                   bool clip_near_and_far)
    : has_eye(projection(3, 0) != 0 || projection(3, 1) != 0 || projection(3, 2) != 0),
      clips_depth(clip_near_and_far) {
    Eigen::Matrix4d view_to_clip = projection.cast<double>();
    if (!clips_depth) {
        // Even a depth row of NaN must leave the picture visible.
        view_to_clip(2, 0) = view_to_clip(2, 1) = view_to_clip(2, 2) = view_to_clip(2, 3) = 0;
    }
    model_to_clip = view_to_clip * model_to_view;
    // A model matrix times a negative number is the same transform, with w negated too.
    const double sign = model_to_view(3, 3) < 0 ? 1 : -1;
    for (int column = 0; column < 4; ++column) {
        model_to_ahead[column] = sign * model_to_view(2, column);
    }
}

Pipeline::Pipeline(const Transforms& transforms, int columns, int rows, bool clip_near_and_far)
    : Pipeline(Eigen::Matrix4d(transforms.view.cast<double>()) *
                   Eigen::Matrix4d(transforms.model.cast<double>()),
               transforms.projection, clip_near_and_far) {
    width = columns;
    height = rows;
}

std::optional<ScreenVertex> to_screen(const Pipeline& pipeline, const ClipVertex& vertex) {
    if (!survives_divide(pipeline, vertex)) {
        return std::nullopt;
    }
    return viewport(divide_by_w(pipeline, vertex), pipeline.width, pipeline.height);
}

std::optional<std::array<ClipVertex, 2>> visible_part(const Pipeline& pipeline,
                                                      const ClipVertex& from, const ClipVertex& to,
                                                      double w_sign) {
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
    const ClipVertex first = between(from, to, enter);
    const ClipVertex last = between(from, to, leave);
    if (enter > leave || !survives_divide(pipeline, first) || !survives_divide(pipeline, last)) {
        return std::nullopt;
    }
    return std::array{first, last};
}

std::optional<std::array<ScreenVertex, 2>> clip_segment(const Pipeline& pipeline,
                                                        const ClipVertex& from,
                                                        const ClipVertex& to, double w_sign) {
    const auto part = visible_part(pipeline, from, to, w_sign);
    if (!part) {
        return std::nullopt;
    }
    const auto placed = [&](const ClipVertex& end) {
        return viewport(divide_by_w(pipeline, end), pipeline.width, pipeline.height);
    };
    return std::array{placed(part->front()), placed(part->back())};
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
