#include "common/render/mesh.hpp"

#include <Eigen/Geometry>
#include <algorithm>
#include <cmath>
#include <string>

#include "common/math/transform.hpp"

namespace rasterlab {

Mesh make_mesh(std::vector<Eigen::Vector3f> positions, std::vector<Eigen::Vector3i> triangles) {
    std::vector<Edge> edges;
    edges.reserve(3 * triangles.size());
    for (const Eigen::Vector3i& triangle : triangles) {
        for (int corner = 0; corner < 3; ++corner) {
            const int from = triangle[corner];
            const int to = triangle[(corner + 1) % 3];
            if (from < 0 || static_cast<size_t>(from) >= positions.size()) {
                throw std::out_of_range("a triangle uses vertex " + std::to_string(from) +
                                        ", but there are " + std::to_string(positions.size()));
            }
            edges.push_back({std::min(from, to), std::max(from, to)});
        }
    }
    std::sort(edges.begin(), edges.end());
    edges.erase(std::unique(edges.begin(), edges.end()), edges.end());
    return {std::move(positions), std::move(triangles), std::move(edges)};
}

Mesh make_lines(std::vector<Eigen::Vector3f> ends) {
    std::vector<Edge> edges;
    for (int end = 1; static_cast<size_t>(end) < ends.size(); end += 2) {
        edges.push_back({end - 1, end});
    }
    return {std::move(ends), {}, std::move(edges)};
}

Mesh make_cube() {
    // clang-format off
    return make_mesh(
        {{-1, -1, -1}, {1, -1, -1}, {-1, 1, -1}, {1, 1, -1},
         {-1, -1,  1}, {1, -1,  1}, {-1, 1,  1}, {1, 1,  1}},
        {{0, 2, 3}, {0, 3, 1}, {4, 5, 6}, {5, 7, 6}, {0, 1, 5}, {0, 5, 4},
         {2, 6, 3}, {3, 6, 7}, {0, 4, 6}, {0, 6, 2}, {1, 3, 5}, {3, 7, 5}});
    // clang-format on
}

Mesh make_sphere(int slices, int stacks) {
    if (slices < 3 || stacks < 2) {
        throw std::invalid_argument("a sphere needs at least 3 slices and 2 stacks");
    }
    constexpr int kNorth = 0;
    constexpr int kSouth = 1;
    const auto vertex = [&](int ring, int slice) { return 2 + ring * slices + slice % slices; };
    const int rings = stacks - 1;
    std::vector<Eigen::Vector3f> positions = {{0, 1, 0}, {0, -1, 0}};
    std::vector<Eigen::Vector3i> triangles;
    for (int ring = 0; ring < rings; ++ring) {
        const double down = to_radians(180.0 * (ring + 1) / stacks);
        for (int slice = 0; slice < slices; ++slice) {
            const double around = to_radians(360.0 * slice / slices);
            const Eigen::Vector3d position(std::sin(down) * std::sin(around), std::cos(down),
                                           std::sin(down) * std::cos(around));
            positions.emplace_back(position.cast<float>());
            const int here = vertex(ring, slice);
            const int next = vertex(ring, slice + 1);
            triangles.emplace_back(here, next, ring == 0 ? kNorth : vertex(ring - 1, slice + 1));
            triangles.emplace_back(next, here,
                                   ring + 1 == rings ? kSouth : vertex(ring + 1, slice));
        }
    }
    return make_mesh(std::move(positions), std::move(triangles));
}

Mesh fitted(Mesh mesh, float radius) {
    // In double, where no difference of two floats overflows.
    std::array<double, 3> centre{};
    for (int axis = 0; axis < 3; ++axis) {
        double least = INFINITY;
        double most = -INFINITY;
        for (const Eigen::Vector3f& position : mesh.positions) {
            least = std::min<double>(least, position[axis]);
            most = std::max<double>(most, position[axis]);
        }
        centre[axis] = (least + most) / 2;
    }
    double reach = 0;
    for (const Eigen::Vector3f& position : mesh.positions) {
        reach = std::max(reach, std::hypot(position.x() - centre[0], position.y() - centre[1],
                                           position.z() - centre[2]));
    }
    if (reach == 0) {
        throw std::invalid_argument("all the mesh's vertices are at one point");
    }
    for (Eigen::Vector3f& position : mesh.positions) {
        for (int axis = 0; axis < 3; ++axis) {
            position[axis] = static_cast<float>((position[axis] - centre[axis]) * (radius / reach));
        }
    }
    return mesh;
}

std::vector<Eigen::Vector3f> vertex_normals(const Mesh& mesh) {
    std::vector<Eigen::Vector3f> normals(mesh.positions.size(), Eigen::Vector3f::Zero());
    for (const Eigen::Vector3i& triangle : mesh.triangles) {
        const Eigen::Vector3f& first = mesh.positions[triangle[0]];
        // Left at its own length, so that a larger face counts for more.
        const Eigen::Vector3f face =
            (mesh.positions[triangle[1]] - first).cross(mesh.positions[triangle[2]] - first);
        for (const int corner : triangle) {
            normals[corner] += face;
        }
    }
    for (Eigen::Vector3f& normal : normals) {
        normal.normalize();
    }
    return normals;
}

}  // namespace rasterlab
