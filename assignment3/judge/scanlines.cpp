// How the handout draws: it finds each pixel's triangle and weights, and the student does the rest.
#include <algorithm>
#include <cmath>

#include "assignment3/judge/assess.hpp"
#include "assignment3/judge/interpolation.hpp"
#include "assignment3/judge/pictures/scene.hpp"

namespace rasterlab::assignment3 {
namespace {

struct Hit {
    size_t face;
    Vec weights;
};

/// Walks the rows that the triangle crosses, from one of its edges to another.
void paint_face(const Face& face, size_t number, int side, std::vector<std::optional<Hit>>& hits) {
    const std::array corners = {on_screen(face[0].position, side),
                                on_screen(face[1].position, side),
                                on_screen(face[2].position, side)};
    const auto [bottom, top] = std::minmax({corners[0][1], corners[1][1], corners[2][1]});
    const auto first_centre = [&](float from) {
        return std::clamp(static_cast<int>(std::ceil(from - 0.5F)), 0, side);
    };
    for (int row = first_centre(bottom); row < first_centre(top); ++row) {
        const float y = row + 0.5F;
        std::vector<std::pair<float, Vec>> ends;
        for (int edge = 0; edge < 3; ++edge) {
            // From its lower end, so that two triangles agree on an edge that they share.
            const auto [low, high] = std::minmax({edge, (edge + 1) % 3}, [&](int a, int b) {
                return corners[a][1] < corners[b][1];
            });
            if (corners[low][1] <= y && y < corners[high][1]) {
                Vec weights = grey(0);
                weights[high] = (y - corners[low][1]) / (corners[high][1] - corners[low][1]);
                weights[low] = 1 - weights[high];
                ends.emplace_back(std::lerp(corners[low][0], corners[high][0], weights[high]),
                                  weights);
            }
        }
        if (ends.size() != 2) {
            continue;
        }
        const auto& [left, right] =
            ends[0].first < ends[1].first ? std::tie(ends[0], ends[1]) : std::tie(ends[1], ends[0]);
        for (int column = first_centre(left.first); column < first_centre(right.first); ++column) {
            const float share = (column + 0.5F - left.first) / (right.first - left.first);
            hits[row * side + column] = {number,
                                         plus(scaled(left.second, 1 - share), right.second, share)};
        }
    }
}

/// The farthest faces are painted first, which is enough for these models.
std::vector<std::optional<Hit>> hits_of(const std::vector<Face>& faces, int side) {
    std::vector<std::pair<float, size_t>> order;
    for (size_t i = 0; i < faces.size(); ++i) {
        order.emplace_back(
            faces[i][0].position[2] + faces[i][1].position[2] + faces[i][2].position[2], i);
    }
    std::ranges::sort(order);
    std::vector<std::optional<Hit>> hits(size_t{1} * side * side);
    for (const auto& [depth, face] : order) {
        paint_face(faces[face], face, side, hits);
    }
    return hits;
}

std::vector<Fragment> interpolate(const Caller& call, const std::vector<Face>& faces,
                                  const std::vector<Hit>& hits, bool is_scored) {
    constexpr size_t kFloats = 11;
    Call sent{{static_cast<float>(faces.size()), static_cast<float>(hits.size())},
              kFloats * hits.size(),
              !is_scored,
              is_scored};
    for (const Face& face : faces) {
        for (const Fragment& corner : face) {
            add_numbers(corner, sent.arguments);
        }
    }
    for (const auto& [face, weights] : hits) {
        append(sent.arguments,
               std::array{static_cast<float>(face), weights[0], weights[1], weights[2]});
    }
    const RunEnd end = run_to_end(call, kInterpolation, {sent});
    std::vector<Fragment> fragments;
    for (size_t i = 0; i < hits.size(); ++i) {
        fragments.push_back(fragment_at(&end.results[0][kFloats * i]));
    }
    return fragments;
}

Verdict judge_interpolation(const Caller& call) {
    std::vector<Hit> hits;
    for (int beta = 0; beta <= 10; ++beta) {
        for (int gamma = 0; beta + gamma <= 10; ++gamma) {
            hits.push_back({0, scaled(Vec(10.0F - beta - gamma, 1.0F * beta, 1.0F * gamma), 0.1F)});
        }
    }
    const std::vector<Fragment> payloads = interpolate(call, {probe_face()}, hits, true);
    std::vector<Interpolated> pixels;
    for (size_t i = 0; i < hits.size(); ++i) {
        pixels.push_back({hits[i].weights, payloads[i]});
    }
    return judge_attributes(pixels, 0);
}

Layer draw_faces(const Caller& call, const std::vector<Face>& faces, int side) {
    const std::vector<std::optional<Hit>> all = hits_of(faces, side);
    std::vector<Hit> hits;
    for (const std::optional<Hit>& hit : all) {
        if (hit) {
            hits.push_back(*hit);
        }
    }
    const std::vector<Fragment> fragments = interpolate(call, faces, hits, false);
    Layer layer{side, {}};
    size_t next = 0;
    for (const std::optional<Hit>& hit : all) {
        layer.pixels.push_back(hit ? std::optional(fragments[next++]) : std::nullopt);
    }
    return layer;
}

}  // namespace

std::vector<Fragment> fragments_in(const Layer& layer) {
    std::vector<Fragment> fragments;
    for (const std::optional<Fragment>& pixel : layer.pixels) {
        if (pixel) {
            fragments.push_back(*pixel);
        }
    }
    return fragments;
}

Work work_in_handout(const Caller& call) {
    return {
        call, [call] { return judge_interpolation(call); },
        [call](const std::vector<Face>& faces, int side) { return draw_faces(call, faces, side); }};
}

}  // namespace rasterlab::assignment3
