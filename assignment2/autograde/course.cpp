#include "assignment2/autograde/painter.hpp"

#include <algorithm>
#include <cmath>

namespace rasterlab::assignment2 {
namespace {

/// The most that are taken from one run of `main`.
constexpr int kMostPictures = 4;

/// But for a few samples that lie on an edge.
bool look_alike(const Drawn& one, const Drawn& other) {
    int differing = 0;
    for (int i = 0; i < kSheetSide * kSheetSide; ++i) {
        const Pixel pixel{i % kSheetSide, i / kSheetSide};
        const Rgb a = one.picture.at(pixel);
        const Rgb b = other.picture.at(pixel);
        differing += std::abs(a[0] - b[0]) + std::abs(a[2] - b[2]) > 2 ? 1 : 0;
    }
    return one.has_picture() == other.has_picture() && differing <= 4;
}

Drawn draw_sample(const Caller& call, const OwnSetup& setup, const ProbeSet& probes) {
    return CoursePainter{call, setup, depth_rows_for(setup)[0]}(sheet_of(probes.overlapping));
}

/// On a small canvas, unless that changes what the program draws.
OwnSetup fair_setup(const Caller& call, Way way, bool may_assume_size, const ProbeSet& probes) {
    OwnSetup small = observe_setup(main_of(call), way);
    const bool has_picture = small.width != 0;
    // Most programs have no second picture, at any size.
    if (!has_picture && way.picture > 0) {
        return small;
    }
    if (has_picture && draw_sample(call, small, probes).has_picture() && !may_assume_size) {
        return small;
    }
    way.keeps_size = true;
    const OwnSetup own = observe_setup(main_of(call), way);
    const bool is_harmless =
        has_picture && (own.width == 0 || look_alike(draw_sample(call, small, probes),
                                                     draw_sample(call, own, probes)));
    return is_harmless ? small : own;
}

/// Some programs pass the planes as z coordinates. Their matrix tells.
bool passes_negative_planes(const Caller& call, const Eigen::Matrix4f& own) {
    const std::vector<matrices::Arguments> usual = {matrices::kSceneProjection};
    const auto distance = [&](const std::vector<matrices::Arguments>& calls) {
        const matrices::Answer answer = call_projection(call, calls);
        return answer.samples.empty() ? INFINITY
                                      : (answer.samples[0].matrix - own).cwiseAbs().sum();
    };
    const float positive = distance(usual);
    return positive > 1e-3F && distance(matrices::with_negative_planes(usual)) < positive - 1e-3F;
}

Work work_of(const CoursePainter& painter) {
    Work work{painter};
    work.measure_projection = [painter](std::uint32_t seed) {
        const auto calls = graded_calls(matrices::Function::projection, seed);
        return call_projection(painter.call,
                               passes_negative_planes(painter.call, painter.setup.own.projection)
                                   ? matrices::with_negative_planes(calls)
                                   : calls);
    };
    work.world_to_clip = painter.world_to_clip();
    work.way = painter.setup.way;
    work.rasterizer_mirrors = painter.flip != Placement::right;
    work.draw_scene = [painter](const SceneRequest& request) {
        return painter.draw_scene(request);
    };
    return work;
}

}  // namespace

std::vector<Work> works_of(const Caller& call, const OwnSetup& setup, std::uint32_t seed) {
    std::vector<Work> works;
    if (setup.width == 0) {
        return works;
    }
    for (const Eigen::Matrix4f& rows : depth_rows_for(setup)) {
        CoursePainter painter{call, setup, rows};
        painter.calibrate(make_probes(seed).landmark);
        works.push_back(work_of(painter));
    }
    return works;
}

std::vector<Work> works_in_course(const Caller& call, bool may_assume_size, std::uint32_t seed) {
    const ProbeSet probes = make_probes(seed);
    std::vector<OwnSetup> setups;
    // The window comes first, since only there can a second frame be drawn.
    for (const bool has_file_argument : {false, true}) {
        for (int picture = 0; picture < kMostPictures; ++picture) {
            const Way way{has_file_argument, picture};
            const auto is_known = [&](const OwnSetup& fresh) {
                return std::ranges::any_of(setups, [&](const OwnSetup& known) {
                    return known.own.projection == fresh.own.projection &&
                           known.own.model == fresh.own.model &&
                           look_alike(draw_sample(call, known, probes),
                                      draw_sample(call, fresh, probes));
                });
            };
            if (const OwnSetup small = observe_setup(main_of(call), way);
                small.width != 0 && is_known(small)) {
                continue;
            }
            const OwnSetup setup = fair_setup(call, way, may_assume_size, probes);
            if (setup.width == 0) {
                break;
            }
            if (!is_known(setup)) {
                setups.push_back(setup);
            }
        }
    }
    std::vector<Work> works;
    for (const OwnSetup& setup : setups) {
        append(works, works_of(call, setup, seed));
    }
    return works;
}

}  // namespace rasterlab::assignment2
