#include "assignment2/autograde/course.hpp"

#include <algorithm>
#include <cmath>

#include "assignment1/scene.hpp"
#include "assignment2/autograde/painter.hpp"
#include "assignment2/judge/probes.hpp"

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

Drawn draw_sample(const Caller& call, const Survey& survey, const ProbeSet& probes) {
    return CoursePainter{call, survey, depth_rows_for(survey)[0]}(sheet_of(probes.overlapping));
}

/// On a small canvas, unless that changes what the program draws.
Survey survey_fairly(const Caller& call, Way way, bool may_assume_size, const ProbeSet& probes) {
    Survey small = survey_program(call, way);
    const bool has_failed =
        small.width == 0 ? way.picture == 0 : !draw_sample(call, small, probes).has_picture();
    if (!has_failed && (!may_assume_size || small.width == 0)) {
        return small;
    }
    way.keeps_size = true;
    const Survey own = survey_program(call, way);
    const bool is_harmless =
        small.width != 0 && (own.width == 0 || look_alike(draw_sample(call, small, probes),
                                                          draw_sample(call, own, probes)));
    return is_harmless ? small : own;
}

/// Some programs pass the planes as z coordinates. Their matrix tells.
bool passes_negative_planes(const Caller& call, const Eigen::Matrix4f& own) {
    const std::vector<assignment1::Arguments> usual = {assignment1::kSceneProjection};
    const auto distance = [&](const std::vector<assignment1::Arguments>& calls) {
        const assignment1::Answer answer = call_projection(call, calls);
        return answer.samples.empty() ? INFINITY
                                      : (answer.samples[0].matrix - own).cwiseAbs().sum();
    };
    const float positive = distance(usual);
    return positive > 1e-3F &&
           distance(assignment1::with_negative_planes(usual)) < positive - 1e-3F;
}

Work work_of(const CoursePainter& painter) {
    Work work{painter};
    work.measure_projection = [painter](std::uint32_t seed) {
        const auto calls = graded_calls(assignment1::Function::projection, seed);
        return call_projection(painter.call,
                               passes_negative_planes(painter.call, painter.survey.own.projection)
                                   ? assignment1::with_negative_planes(calls)
                                   : calls);
    };
    work.world_to_clip = painter.world_to_clip();
    work.rasterizer_mirrors = painter.flip != Placement::right;
    work.draw_scene = [painter](const SceneRequest& request) {
        return painter.draw_scene(request);
    };
    return work;
}

}  // namespace

std::vector<Work> works_in_course(const Caller& call, bool may_assume_size, std::uint32_t seed) {
    const ProbeSet probes = make_probes(seed);
    std::vector<Survey> surveys;
    // The window comes first, since only there can a second frame be drawn.
    for (const bool has_file_argument : {false, true}) {
        for (int picture = 0; picture < kMostPictures; ++picture) {
            const Way way{has_file_argument, picture};
            const auto is_known = [&](const Survey& fresh) {
                return std::any_of(surveys.begin(), surveys.end(), [&](const Survey& known) {
                    return known.own.projection == fresh.own.projection &&
                           known.own.model == fresh.own.model &&
                           look_alike(draw_sample(call, known, probes),
                                      draw_sample(call, fresh, probes));
                });
            };
            if (const Survey small = survey_program(call, way);
                small.width != 0 && is_known(small)) {
                continue;
            }
            const Survey survey = survey_fairly(call, way, may_assume_size, probes);
            if (survey.width == 0) {
                break;
            }
            if (!is_known(survey)) {
                surveys.push_back(survey);
            }
        }
    }
    std::vector<Work> works;
    for (const Survey& survey : surveys) {
        for (const Eigen::Matrix4f& rows : depth_rows_for(survey)) {
            CoursePainter painter{call, survey, rows};
            painter.calibrate(probes.landmark);
            works.push_back(work_of(painter));
        }
    }
    return works;
}

}  // namespace rasterlab::assignment2
