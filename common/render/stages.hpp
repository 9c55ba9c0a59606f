#pragma once

#include <cstdint>

#include "common/render/clip.hpp"
#include "common/render/mesh.hpp"

/// The first steps of wireframe.cpp, each for a whole mesh, so that a vertex is not clipped again
/// for every edge that meets at it. clip.hpp has the steps for one vertex or one edge.
namespace rasterlab {

/// A mesh's positions in some space. Applying a matrix to them only multiplies two matrices, since
/// A * (B * p) is (A * B) * p. The points themselves are moved once, by the product.
struct Points {
    const std::vector<Eigen::Vector3f>& in_model;
    Eigen::Matrix4d from_model = Eigen::Matrix4d::Identity();
};

Points operator*(const Eigen::Matrix4f& matrix, const Points& points);

/// The positions in clip space. Working one out again is quicker than storing them all.
struct Projected {
    const std::vector<Eigen::Vector3f>& in_model;
    Pipeline pipeline;

    ClipVertex operator[](size_t index) const { return project(pipeline, in_model[index]); }
};

Projected project(const Eigen::Matrix4f& projection, const Points& in_view, bool clip_near_and_far);

/// What is left of a mesh's edges within the view. Most need no cut, and those are not copied.
struct Visible {
    /// Whether a vertex is inside the view, and if so the sign of its w.
    enum class Place : std::uint8_t { outside, positive, negative };

    const Projected& in_clip;
    const std::vector<Edge>& mesh_edges;
    std::vector<Place> places;
    /// The visible parts of the other edges. Their ends are numbered after the mesh's vertices.
    std::vector<Edge> cut_edges = {};
    std::vector<ClipVertex> cut_ends = {};

    size_t vertex_count() const { return places.size() + cut_ends.size(); }
    ClipVertex vertex(size_t index) const {
        return index < places.size() ? in_clip[index] : cut_ends[index - places.size()];
    }
    bool is_whole(const Edge& edge) const {
        return places[edge[0]] != Place::outside && places[edge[0]] == places[edge[1]];
    }

    template <typename Visit>
    void for_each_edge(Visit visit) const {
        for (const Edge& edge : mesh_edges) {
            if (is_whole(edge)) {
                visit(edge[0], edge[1]);
            }
        }
        for (const Edge& edge : cut_edges) {
            visit(edge[0], edge[1]);
        }
    }
};

Visible clip(const Projected& in_clip, const std::vector<Edge>& edges);

}  // namespace rasterlab
