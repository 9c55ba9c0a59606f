#include "assignment1/viewer/trace.hpp"

#include <fmt/format.h>

#include "assignment1/judge/messages.hpp"
#include "common/math/view_volume.hpp"
#include "common/text/describe.hpp"
#include "common/text/strings.hpp"

namespace rasterlab::assignment1 {
namespace {

void print_matrix(std::ostream& out, const std::string& name, const Eigen::Matrix4f& matrix,
                  Language language) {
    out << tell("trace.matrix", {tell("name." + name)}).in(language) << "\n"
        << join(describe_rows(matrix), "\n") << "\n\n";
}

void print_point(std::ostream& out, const std::string& space, const Eigen::Vector4f& point,
                 int coordinates, Language language) {
    out << fmt::format("  {:<7}", tell("name." + space).in(language));
    for (int i = 0; i < coordinates; ++i) {
        out << fmt::format(" {:>9}", fixed_number(point[i]));
    }
    out << "\n";
}

}  // namespace

void print_trace(std::ostream& out, const Stage& stage, const ViewState& state, const Shot& shot,
                 Language language) {
    const auto& [model, view, projection] = shot.transforms;
    const Eigen::Matrix4f to_pixels = viewport(state.width, state.height);
    print_matrix(out, "model", model, language);
    print_matrix(out, "view", view, language);
    print_matrix(out, "projection", projection, language);
    print_matrix(out, "viewport", to_pixels, language);

    const std::vector<Eigen::Vector3f>& positions = stage.mesh(state).positions;
    for (size_t i = 0; i < positions.size(); ++i) {
        const Eigen::Vector4f local(positions[i].x(), positions[i].y(), positions[i].z(), 1);
        const Eigen::Vector4f world = model * local;
        const Eigen::Vector4f seen = view * world;
        const Eigen::Vector4f clip = projection * seen;
        const Eigen::Vector4f ndc = clip / clip.w();
        out << tell(in_frustum(clip) ? "trace.vertex" : "trace.outside", {std::to_string(i)})
                   .in(language)
            << "\n";
        print_point(out, "model", local, 4, language);
        print_point(out, "world", world, 4, language);
        print_point(out, "view", seen, 4, language);
        print_point(out, "clip", clip, 4, language);
        print_point(out, "NDC", ndc, 3, language);
        print_point(out, "screen", to_pixels * ndc, 2, language);
    }
}

}  // namespace rasterlab::assignment1
