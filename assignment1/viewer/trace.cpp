#include "assignment1/viewer/trace.hpp"

#include <fmt/format.h>

#include "common/math/view_volume.hpp"
#include "common/text/describe.hpp"
#include "common/text/strings.hpp"

namespace rasterlab::assignment1 {
namespace {

void print_matrix(std::ostream& out, const std::string& name, const Eigen::Matrix4f& matrix) {
    out << name << " matrix\n" << join(describe_rows(matrix), "\n") << "\n\n";
}

void print_point(std::ostream& out, const std::string& space, const Eigen::Vector4f& point,
                 int coordinates) {
    out << fmt::format("  {:<7}", space);
    for (int i = 0; i < coordinates; ++i) {
        out << fmt::format(" {:>9}", fixed_number(point[i]));
    }
    out << "\n";
}

}  // namespace

void print_trace(std::ostream& out, const Stage& stage, const ViewState& state, const Shot& shot) {
    const auto& [model, view, projection] = shot.transforms;
    const Eigen::Matrix4f to_pixels = viewport(stage.width, stage.height);
    print_matrix(out, "model", model);
    print_matrix(out, "view", view);
    print_matrix(out, "projection", projection);
    print_matrix(out, "viewport", to_pixels);

    const std::vector<Eigen::Vector3f>& positions = stage.mesh(state).positions;
    for (size_t i = 0; i < positions.size(); ++i) {
        const Eigen::Vector4f local(positions[i].x(), positions[i].y(), positions[i].z(), 1);
        const Eigen::Vector4f world = model * local;
        const Eigen::Vector4f seen = view * world;
        const Eigen::Vector4f clip = projection * seen;
        const Eigen::Vector4f ndc = clip / clip.w();
        out << "vertex " << i << (in_frustum(clip) ? "" : "  (outside the frustum)") << "\n";
        print_point(out, "model", local, 4);
        print_point(out, "world", world, 4);
        print_point(out, "view", seen, 4);
        print_point(out, "clip", clip, 4);
        print_point(out, "NDC", ndc, 3);
        print_point(out, "screen", to_pixels * ndc, 2);
    }
}

}  // namespace rasterlab::assignment1
