#include "assignment3/autograde/painter.hpp"

#include <cmath>

#include "assignment3/autograde/kit/paints.hpp"
#include "assignment3/judge/pictures/scene.hpp"

namespace rasterlab::assignment3 {
namespace {

using namespace rasterlab_probe;

Call call_for(const Painter& painter, const std::vector<Face>& faces, int side, int fields,
              bool is_scored) {
    constexpr int kCourseSide = 700;
    const int canvas = painter.needs_full_size ? kCourseSide : side;
    const auto& [z, w] = painter.rows;
    // So that x and y land where they should after the divide, whatever w is.
    const float zoom = kZoom * -w[0];
    Call call{{1.0F * canvas,
               1.0F * side,
               1.0F * fields,
               1.0F * faces.size(),
               zoom,
               0,
               0,
               0,
               0,
               zoom,
               0,
               0,
               0,
               0,
               z[0],
               z[1],
               0,
               0,
               w[0],
               w[1]},
              1 + size_t{3} * fields * side * side,
              canvas > 100,
              is_scored};
    add_numbers(plain_map(grey(100)), call.arguments);
    for (const Face& face : faces) {
        for (const Fragment& corner : face) {
            add_numbers(corner, call.arguments);
        }
    }
    return call;
}

Painting painting_of(const std::vector<float>& result, int side, int fields) {
    Painting painting{{side, {}}, {}, result[0] != 0};
    for (int i = 0; i < side * side; ++i) {
        const auto field = [&](int number) {
            const Paint& paint = kPaints[number];
            const Vec painted = number < fields ? Vec(&result[1 + 3 * (number * side * side + i)])
                                                : grey(paint.zero);
            return scaled(minus(painted, grey(paint.zero)), 1 / paint.gain);
        };
        const Vec place = field(kPlacePaint);
        // A pixel that is only partly covered has only part of the mark.
        const bool is_covered = std::abs(place[2] - kMark) < 0.01F;
        painting.layer.pixels.push_back(
            is_covered ? std::optional(Fragment{plus(field(kPositionPaint), kSceneCentre),
                                                field(kColourPaint),
                                                field(kNormalPaint),
                                                {place[0], place[1], 0}})
                       : std::nullopt);
        painting.extras.push_back({field(kExtraPaint)[0], field(kExtraPaint)[1] > 0.5F});
    }
    return painting;
}

}  // namespace

std::vector<Painting> Painter::operator()(const std::vector<std::vector<Face>>& scenes, int side,
                                          int fields, bool is_scored) const {
    std::vector<Call> calls;
    calls.reserve(scenes.size());
    for (const std::vector<Face>& faces : scenes) {
        calls.push_back(call_for(*this, faces, side, fields, is_scored));
    }
    std::vector<Painting> paintings;
    for (const std::vector<float>& result : run_to_end(call, kInterpolation, calls).results) {
        paintings.push_back(painting_of(result, side, fields));
    }
    return paintings;
}

}  // namespace rasterlab::assignment3
