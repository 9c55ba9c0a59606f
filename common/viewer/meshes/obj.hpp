#pragma once

#include "common/render/mesh.hpp"
#include "common/support/files.hpp"

namespace rasterlab {

/// Reads the vertices and faces of a Wavefront OBJ file of up to 256 MiB. Polygons become fans of
/// triangles and materials are ignored. Throws UsageError, naming the file and the cause.
Mesh load_obj(const fs::path& path);

}  // namespace rasterlab
