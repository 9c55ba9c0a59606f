#pragma once

#include <map>

#include "assignment1/judge/scene.hpp"
#include "common/support/files.hpp"

namespace rasterlab::assignment1 {

/// What the reference solution returns for the fixed calls, and the pictures that those make.
struct Goldens {
    std::map<Function, std::vector<Sample>> matrices;
    /// One for each of `kPictureAngles`.
    std::vector<Canvas> pictures;
    /// Once loaded, the same pictures as data URIs, so that reports need not encode them again.
    Strings picture_uris;
};

Goldens make_goldens(const MatrixCaller& reference);

void save_goldens(const Goldens& goldens, const fs::path& folder);

/// Throws GraderError if they are missing, damaged or made for other calls.
Goldens load_goldens(const fs::path& folder);

/// Whether the matrices are the same transform, in either depth convention and at any scale.
bool matches_golden(Function function, const Eigen::Matrix4f& golden, const Eigen::Matrix4f& actual,
                    double tolerance);

}  // namespace rasterlab::assignment1
