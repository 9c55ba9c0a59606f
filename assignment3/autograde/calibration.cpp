#include "assignment3/autograde/calibration.hpp"

#include <algorithm>
#include <cmath>

#include "assignment3/autograde/functions.hpp"
#include "assignment3/judge/interpolation.hpp"
#include "assignment3/judge/pictures/scene.hpp"

namespace rasterlab::assignment3 {
namespace {

/// Nothing unless they give a perspective in which depth changes with distance.
std::optional<DepthRows> rows_of(const std::vector<float>& matrix) {
    const float near = (matrix[10] * -8 + matrix[11]) / (matrix[14] * -8 + matrix[15]);
    const float far = (matrix[10] * -12 + matrix[11]) / (matrix[14] * -12 + matrix[15]);
    const bool is_usable = std::isfinite(near - far) &&
                           std::abs(near - far) > 1e-5F * std::abs(near) && matrix[14] != 0 &&
                           matrix[15] == 0;
    return is_usable ? std::optional(DepthRows{{matrix[10], matrix[11]}, {matrix[14], 0}})
                     : std::nullopt;
}

Placement placement_of(const Layer& layer) {
    std::vector<bool> inside;
    inside.reserve(layer.pixels.size());
    for (int i = 0; i < kProbeSide * kProbeSide; ++i) {
        inside.push_back(least_of(weights_at(centre_of(i))) > 0);
    }
    Placement best;
    for (const int flips : {0, 1, 2, 3}) {
        Placement tried{(flips & 1) != 0, (flips & 2) != 0};
        // Each sum's z counts its pixels.
        Vec due = grey(0);
        Vec own = grey(0);
        float both = 0;
        for (int i = 0; i < kProbeSide * kProbeSide; ++i) {
            const bool is_drawn =
                layer.pixels[tried.index(i % kProbeSide, i / kProbeSide, kProbeSide)].has_value();
            const Vec counted = plus(centre_of(i), Vec(0, 0, 1));
            due = inside[i] ? plus(due, counted) : due;
            own = is_drawn ? plus(own, counted) : own;
            both += inside[i] && is_drawn ? 1 : 0;
        }
        tried.share_wrong = 1 - both / (due[2] + own[2] - both);
        tried.shift = minus(scaled(due, 1 / due[2]), scaled(own, 1 / own[2]));
        best = tried.share_wrong < best.share_wrong ? tried : best;
    }
    return best;
}

}  // namespace

std::vector<Setting> settings_of(const Caller& call, std::vector<std::vector<float>> arguments) {
    if (arguments.empty()) {
        arguments = {{45, 1, 0.1F, 50}, {45, 1, -0.1F, -50}};
    }
    std::vector<Call> calls;
    calls.reserve(arguments.size());
    for (const std::vector<float>& one : arguments) {
        calls.push_back({one, 16});
    }
    const RunEnd end = call(kProjection, calls).value_or(RunEnd());
    std::vector<Setting> settings;
    for (size_t i = 0; i < end.results.size(); ++i) {
        if (const std::optional<DepthRows> rows = rows_of(end.results[i])) {
            settings.push_back({*rows, arguments[i]});
        }
    }
    if (settings.empty()) {
        // Either sign of w, and either way round for z.
        for (const float w : {-1.0F, 1.0F}) {
            settings.push_back({{{1.004F * w, 0.2004F * w}, {w, 0}}});
            settings.push_back({{{-1.004F * w, -0.2004F * w}, {w, 0}}});
        }
    }
    return settings;
}

Vec weights_at(const Vec& point) {
    static const Face kFace = probe_face();
    const auto corner = [&](int i) {
        return minus(on_screen(kFace[i % 3].position, kProbeSide), point);
    };
    const Vec areas(cross(corner(1), corner(2))[2], cross(corner(2), corner(0))[2],
                    cross(corner(0), corner(1))[2]);
    return scaled(areas, 1 / dot(areas, grey(1)));
}

float least_of(const Vec& weights) {
    return std::min({weights[0], weights[1], weights[2]});
}

Vec centre_of(int pixel) {
    const int row = pixel / kProbeSide;
    return {pixel % kProbeSide + 0.5F, row + 0.5F, 0};
}

Calibrated calibrate(const Caller& call, const std::vector<Setting>& settings) {
    std::optional<Calibrated> best;
    std::optional<Stopped> failure;
    for (const bool needs_full_size : {false, true}) {
        for (const Setting& setting : settings) {
            const Painter painter{call, setting.rows, needs_full_size};
            try {
                // At full size, one field is slow enough for a rasterizer that may draw nothing.
                Painting probe = painter({{probe_face()}}, kProbeSide, needs_full_size ? 1 : 5)[0];
                if (needs_full_size && !fragments_in(probe.layer).empty()) {
                    probe = painter({{probe_face()}}, kProbeSide, 5)[0];
                }
                Calibrated tried{painter, probe, placement_of(probe.layer)};
                if (tried.placement.share_wrong < kMostWrong) {
                    return tried;
                }
                best = !best || tried.placement.share_wrong < best->placement.share_wrong ? tried
                                                                                          : best;
            } catch (const Stopped& stopped) {
                // Waiting again would take as long, and tell no more.
                if (!stopped.end || stopped.end->timed_out) {
                    throw;
                }
                failure = stopped;
            }
        }
    }
    if (!best) {
        throw Stopped{failure->end};
    }
    return *best;
}

}  // namespace rasterlab::assignment3
