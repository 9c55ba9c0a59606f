#include "common/render/stages.hpp"

namespace rasterlab {
namespace {

using Place = Visible::Place;

inline Place place_of(const Pipeline& pipeline, const ClipVertex& vertex) {
    const Eigen::Vector4d& position = vertex.position;
    const double reach = std::abs(position.w());
    // NaN fails each of these comparisons.
    const bool is_inside = std::abs(position.x()) < reach && std::abs(position.y()) < reach &&
                           std::abs(position.z()) <= reach && std::isfinite(reach + vertex.ahead) &&
                           (!pipeline.has_eye || vertex.ahead >= kEyeMargin);
    if (!is_inside) {
        return Place::outside;
    }
    return position.w() > 0 ? Place::positive : Place::negative;
}

/// A right projection may give visible points either sign of w, so both are tried.
void add_visible_parts(Edge edge, Visible& visible) {
    for (const double w_sign : {1.0, -1.0}) {
        const Projected& in_clip = visible.in_clip;
        if (const auto part =
                visible_part(in_clip.pipeline, in_clip[edge[0]], in_clip[edge[1]], w_sign)) {
            const int first = static_cast<int>(visible.vertex_count());
            visible.cut_ends.insert(visible.cut_ends.end(), part->begin(), part->end());
            visible.cut_edges.push_back({first, first + 1});
        }
    }
}

}  // namespace

Points operator*(const Eigen::Matrix4f& matrix, const Points& points) {
    return {points.in_model, Eigen::Matrix4d(matrix.cast<double>()) * points.from_model};
}

Projected project(const Eigen::Matrix4f& projection, const Points& in_view,
                  bool clip_near_and_far) {
    return {in_view.in_model, Pipeline(in_view.from_model, projection, clip_near_and_far)};
}

Visible clip(const Projected& in_clip, const std::vector<Edge>& edges) {
    std::vector<Place> places(in_clip.in_model.size());
    for (size_t i = 0; i < places.size(); ++i) {
        places[i] = place_of(in_clip.pipeline, in_clip[i]);
    }
    Visible visible{in_clip, edges, std::move(places)};
    for (const Edge& edge : edges) {
        if (!visible.is_whole(edge)) {
            add_visible_parts(edge, visible);
        }
    }
    return visible;
}

}  // namespace rasterlab
