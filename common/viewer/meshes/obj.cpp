#include "common/viewer/meshes/obj.hpp"

#include <tiny_obj_loader.h>

#include <cmath>
#include <cstdlib>
#include <sstream>
#include <stdexcept>

#include "common/support/strings.hpp"

namespace rasterlab {
namespace {

constexpr std::uintmax_t kMaxObjBytes = 256U << 20U;

/// tinyobjloader reads a coordinate that is missing or is not a number as 0, which would give a
/// quietly wrong shape.
void require_numeric_vertices(const std::string& text) {
    std::istringstream lines(text);
    std::string line;
    for (int number = 1; std::getline(lines, line); ++number) {
        line = trimmed(line);
        if (!line.starts_with("v ") && !line.starts_with("v\t")) {
            continue;
        }
        const char* cursor = line.c_str() + 1;
        for (int axis = 0; axis < 3; ++axis) {
            char* end = nullptr;
            const float value = std::strtof(cursor, &end);
            if (end == cursor || !std::isfinite(value) ||
                !is_one_of({end, *end != 0 ? 1U : 0U}, {"", " ", "\t", "\r", "#"})) {
                throw std::runtime_error("line " + std::to_string(number) +
                                         ": a vertex needs three finite numbers, with a point as "
                                         "the decimal mark");
            }
            cursor = end;
        }
    }
}

Mesh parse_obj(const std::string& text) {
    require_numeric_vertices(text);
    tinyobj::ObjReaderConfig config;
    // Its own triangulation drops a face with a bad index, where we want to report it.
    config.triangulate = false;
    tinyobj::ObjReader reader;
    if (!reader.ParseFromString(text, "", config)) {
        throw std::runtime_error(trimmed(reader.Error()));
    }
    std::vector<Eigen::Vector3f> positions;
    const auto& coordinates = reader.GetAttrib().vertices;
    for (size_t i = 0; i + 2 < coordinates.size(); i += 3) {
        positions.emplace_back(coordinates[i], coordinates[i + 1], coordinates[i + 2]);
    }
    std::vector<Eigen::Vector3i> triangles;
    for (const tinyobj::shape_t& shape : reader.GetShapes()) {
        const auto vertex = [&](size_t i) {
            const int index = shape.mesh.indices[i].vertex_index;
            if (index < 0 || static_cast<size_t>(index) >= positions.size()) {
                throw std::runtime_error("a face uses vertex " + std::to_string(index + 1LL) +
                                         ", but the file has " + std::to_string(positions.size()));
            }
            return index;
        };
        size_t first = 0;
        for (const size_t corners : shape.mesh.num_face_vertices) {
            for (size_t corner = 2; corner < corners; ++corner) {
                triangles.emplace_back(vertex(first), vertex(first + corner - 1),
                                       vertex(first + corner));
            }
            first += corners;
        }
        // Some versions count a face's corners in one byte.
        if (first != shape.mesh.indices.size()) {
            throw std::runtime_error("a face has more than 255 corners; export it as triangles");
        }
    }
    if (triangles.empty()) {
        throw std::runtime_error("it has no faces (lines that start with \"f\")");
    }
    return make_mesh(std::move(positions), std::move(triangles));
}

}  // namespace

Mesh load_obj(const fs::path& path) {
    try {
        if (!fs::is_regular_file(path)) {
            throw std::runtime_error("there is no such file");
        }
        if (fs::file_size(path) > kMaxObjBytes) {
            throw std::runtime_error("it is larger than the limit of 256 MiB");
        }
        const std::string text = with_unix_line_ends(read_file(path));
        if (text.find('\0') != std::string::npos) {
            throw std::runtime_error("it is binary or UTF-16, and an OBJ file is plain text");
        }
        return parse_obj(text.starts_with("\xEF\xBB\xBF") ? text.substr(3) : text);
    } catch (const std::runtime_error& error) {
        throw UsageError("cannot use the mesh " + path.string() + ": " + error.what());
    }
}

}  // namespace rasterlab
