#pragma once

#include <Eigen/Core>
#include <array>
#include <stdexcept>
#include <vector>

namespace rasterlab {

using Edge = std::array<int, 2>;

/// Build one with `make_mesh`, which checks the indices that drawing then trusts.
struct Mesh {
    std::vector<Eigen::Vector3f> positions;
    std::vector<Eigen::Vector3i> triangles;
    /// Each edge once, however many triangles share it.
    std::vector<Edge> edges;
};

/// Throws std::out_of_range if a triangle names a vertex that is not there.
Mesh make_mesh(std::vector<Eigen::Vector3f> positions, std::vector<Eigen::Vector3i> triangles);

/// Separate line segments with no surface: `ends` holds two points for each.
Mesh make_lines(std::vector<Eigen::Vector3f> ends);

/// The cube [-1, 1]^3.
Mesh make_cube();

/// The unit sphere, of 2 * slices * (stacks - 1) triangles.
Mesh make_sphere(int slices, int stacks);

/// Centres the mesh on the origin and scales it to just fill a sphere of `radius`.
Mesh fitted(Mesh mesh, float radius);

/// The unit normal at each vertex, by the right-hand rule; zero where no surface touches it.
std::vector<Eigen::Vector3f> vertex_normals(const Mesh& mesh);

}  // namespace rasterlab
