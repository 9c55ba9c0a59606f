#pragma once

#include <Eigen/Core>
#include <algorithm>
#include <array>
#include <cmath>
#include <optional>
#include <vector>

namespace rasterlab {

/// How far short of the right and top edges a point is held, so that it names a real pixel.
constexpr double kEdgeMargin = 1.0 / 64;
/// Points nearer to the eye than this count as behind it.
constexpr double kEyeMargin = 1e-6;

struct Transforms {
    Eigen::Matrix4f model = Eigen::Matrix4f::Identity();
    Eigen::Matrix4f view = Eigen::Matrix4f::Identity();
    Eigen::Matrix4f projection = Eigen::Matrix4f::Identity();
};

/// A vertex after projection and before the divide.
struct ClipVertex {
    Eigen::Vector4d position;
    /// Its distance ahead of the eye. Correct projections give visible points either sign of w,
    /// so w cannot tell ahead from behind.
    double ahead;
};

/// After the divide: what is visible has x and y within [-1, 1].
struct CubeVertex {
    double x;
    double y;
    /// Larger for nearer points, and linear along the screen.
    float nearness;
};

/// Pixels, with y up.
struct ScreenVertex {
    float x;
    float y;
    float nearness;
};

/// The steps from model space to the screen. It works in double, where no product of three float
/// matrices can overflow.
struct Pipeline {
    Pipeline(const Transforms& transforms, int columns, int rows, bool clip_near_and_far);
    /// One that ends in the cube, with no screen.
    Pipeline(const Eigen::Matrix4d& model_to_view, const Eigen::Matrix4f& projection,
             bool clip_near_and_far);

    Eigen::Matrix4d model_to_clip;
    Eigen::Vector4d model_to_ahead;
    /// False when w ignores the point, as in an orthographic projection: then nothing is behind.
    bool has_eye;
    bool clips_depth;
    double width = 0;
    double height = 0;
};

EIGEN_ALWAYS_INLINE ClipVertex project(const Pipeline& pipeline, const Eigen::Vector3f& point) {
    const Eigen::Matrix4d& to_clip = pipeline.model_to_clip;
    const Eigen::Vector4d& to_ahead = pipeline.model_to_ahead;
    const double x = point.x();
    const double y = point.y();
    const double z = point.z();
    // The products with (x, y, z, 1), written out so that it need not be stored first.
    const auto row = [&](int i) {
        return to_clip(i, 0) * x + to_clip(i, 1) * y + to_clip(i, 2) * z + to_clip(i, 3);
    };
    return {{row(0), row(1), row(2), row(3)},
            to_ahead[0] * x + to_ahead[1] * y + to_ahead[2] * z + to_ahead[3]};
}

inline float nearness_of(const Pipeline& pipeline, const ClipVertex& vertex, double inverse_w) {
    return static_cast<float>(
        std::clamp(pipeline.has_eye ? std::abs(inverse_w) : -vertex.ahead, -1e30, 1e30));
}

inline CubeVertex divide_by_w(const Pipeline& pipeline, const ClipVertex& vertex) {
    const double inverse_w = 1 / vertex.position.w();
    return {vertex.position.x() * inverse_w, vertex.position.y() * inverse_w,
            nearness_of(pipeline, vertex, inverse_w)};
}

inline ScreenVertex viewport(const CubeVertex& vertex, double width, double height) {
    return {static_cast<float>(std::clamp((vertex.x + 1) * width / 2, 0.0, width - kEdgeMargin)),
            static_cast<float>(std::clamp((vertex.y + 1) * height / 2, 0.0, height - kEdgeMargin)),
            vertex.nearness};
}

/// The divide and the viewport. The result is always on the canvas; nothing if it is not finite.
std::optional<ScreenVertex> to_screen(const Pipeline& pipeline, const ClipVertex& vertex);

/// The visible part of a segment, among the points whose w has the sign `w_sign` (+1 or -1). Its
/// ends are finite after the divide.
std::optional<std::array<ClipVertex, 2>> visible_part(const Pipeline& pipeline,
                                                      const ClipVertex& from, const ClipVertex& to,
                                                      double w_sign);

/// The same, on the screen.
std::optional<std::array<ScreenVertex, 2>> clip_segment(const Pipeline& pipeline,
                                                        const ClipVertex& from,
                                                        const ClipVertex& to, double w_sign);

/// The same for a convex polygon.
std::vector<ScreenVertex> clip_polygon(const Pipeline& pipeline, std::vector<ClipVertex> corners,
                                       double w_sign);

}  // namespace rasterlab
