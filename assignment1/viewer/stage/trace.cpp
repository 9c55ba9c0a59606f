#include "assignment1/viewer/stage/stage.hpp"

#include <fmt/format.h>

#include "assignment1/judge/messages.hpp"
#include "common/judging/describe.hpp"
#include "common/math/view_volume.hpp"
#include "common/support/strings.hpp"

namespace rasterlab::assignment1 {
namespace {

void print_matrix(std::ostream& out, OwnMessage name, const Eigen::Matrix4f& matrix,
                  Language language) {
    out << tell("trace.matrix", {tell(name)}).in(language) << "\n"
        << join(describe_rows(matrix), "\n") << "\n\n";
}

void print_point(std::ostream& out, OwnMessage space, const Eigen::Vector4f& point, int coordinates,
                 Language language) {
    out << fmt::format("  {:<7}", tell(space).in(language));
    for (int i = 0; i < coordinates; ++i) {
        out << fmt::format(" {:>9}", fixed_number(point[i]));
    }
    out << "\n";
}

}  // namespace

void print_trace(std::ostream& out, const Stage& stage, const ViewState& state, const Shot& shot,
                 Language language) {
    const auto& [model, view, to_cube] = shot.transforms;
    const Eigen::Matrix4f& projection = shot.given_projection();
    Eigen::Matrix4f to_pixels = viewport(state.width, state.height);
    to_pixels(1, 1) *= shot.projection ? stage.space.y_sign : 1;
    print_matrix(out, "name.model", model, language);
    print_matrix(out, "name.view", view, language);
    print_matrix(out, "name.projection", projection, language);
    print_matrix(out, "name.viewport", to_pixels, language);

    const std::vector<Eigen::Vector3f>& positions = stage.mesh(state).positions;
    for (size_t i = 0; i < positions.size(); ++i) {
        const Eigen::Vector4f local(positions[i].x(), positions[i].y(), positions[i].z(), 1);
        const Eigen::Vector4f world = model * local;
        const Eigen::Vector4f seen = view * world;
        const Eigen::Vector4f clip = projection * seen;
        const Eigen::Vector4f ndc = clip / clip.w();
        const std::vector<Text> number = {std::to_string(i)};
        const Text heading = in_frustum(to_cube * seen) ? tell("trace.vertex", number)
                                                        : tell("trace.outside", number);
        out << heading.in(language) << "\n";
        print_point(out, "name.model", local, 4, language);
        print_point(out, "name.world", world, 4, language);
        print_point(out, "name.view", seen, 4, language);
        print_point(out, "name.clip", clip, 4, language);
        print_point(out, "name.NDC", ndc, 3, language);
        print_point(out, "name.screen", to_pixels * ndc, 2, language);
    }
}

}  // namespace rasterlab::assignment1
