#include "assignment3/autograde/course.hpp"

#include <algorithm>
#include <cmath>

#include "assignment3/autograde/calibration.hpp"
#include "assignment3/judge/interpolation.hpp"
#include "assignment3/judge/pictures/scene.hpp"

namespace rasterlab::assignment3 {
namespace {

Verdict judge_payloads(const Calibrated& rasterizer) {
    const auto& [painter, probe, placement] = rasterizer;
    std::vector<Interpolated> pixels;
    bool has_texture = true;
    float most_bent = 0;
    for (int i = 0; i < kProbeSide * kProbeSide; ++i) {
        const size_t at = placement.index(i % kProbeSide, i / kProbeSide, kProbeSide);
        const Vec weights = weights_at(plus(centre_of(i), placement.shift));
        if (const std::optional<Fragment>& pixel = probe.layer.pixels[at];
            pixel && least_of(weights) > 0.05F) {
            pixels.push_back({weights, *pixel});
            has_texture = has_texture && probe.extras[at].has_texture;
            most_bent =
                std::max(most_bent, probe.extras[at].u_squared - pixel->place[0] * pixel->place[0]);
        }
    }
    // A pixel and a half.
    Verdict verdict = judge_attributes(pixels, 0.06F);
    for (Mistake& one : verdict.mistakes) {
        // A rasterizer that draws is not a step still to begin.
        one.finding.does_nothing = false;
    }
    if (!probe.has_our_colours) {
        std::erase_if(verdict.mistakes,
                      [](const Mistake& one) { return one.term == Term::colour; });
    }
    // A blend of the corners' squares is more than the square of their blend.
    if (most_bent > 0.05F) {
        // The corners' normals were of length 1 when they were shaded.
        std::erase_if(verdict.mistakes,
                      [](const Mistake& one) { return one.finding.id == kShortNormal; });
        verdict.add({{mistake("interpolation.shaded_at_vertices", Term::whole,
                              tell("given.triangle"), {})}});
    }
    if (!has_texture) {
        verdict.add(
            {{mistake("interpolation.no_texture", Term::whole, tell("given.triangle"), {})}});
    }
    return verdict;
}

enum class Winner { nearer, farther, either };

/// Draws two triangles over the middle of the screen, in each order. Their u tells them apart.
Winner winner_with(const Painter& painter) {
    const auto at_distance = [](float away, float u) {
        const auto corner = [&](float x, float y) {
            return Fragment{scaled({x, y, -1}, away), kClay, {0, 0, 1}, {u, 0.5F, 0}};
        };
        return Face{corner(-0.2F, -0.15F), corner(0.2F, -0.17F), corner(0.01F, 0.2F)};
    };
    const Face nearer = at_distance(8, 0.9F);
    const Face farther = at_distance(12, 0);
    int wins = 0;
    for (const Painting& painting :
         painter({{nearer, farther}, {farther, nearer}}, kProbeSide, 1)) {
        const std::optional<Fragment>& middle =
            painting.layer.pixels[kProbeSide * (kProbeSide + 1) / 2];
        wins += middle && std::abs(middle->place[0]) > 0.02F ? 1 : 0;
    }
    return std::array{Winner::farther, Winner::either, Winner::nearer}[wins];
}

Verdict judge_depth(Painter painter, const std::vector<Setting>& settings, bool are_known) {
    const Setting* reversed = nullptr;
    bool is_ever_right = false;
    for (const Setting& setting : settings) {
        painter.rows = setting.rows;
        const Winner winner = winner_with(painter);
        is_ever_right = is_ever_right || winner == Winner::nearer;
        reversed = winner == Winner::farther ? &setting : reversed;
    }
    Verdict verdict;
    if (settings[0].arguments.empty()) {
        verdict.notes.push_back({"projection_unusable", tell("note.projection_unusable")});
        reversed = nullptr;
    }
    if (reversed == nullptr) {
        append(verdict.mistakes, is_ever_right
                                     ? Mistakes()
                                     : Mistakes{mistake("depth.order_decides", Term::normal,
                                                        tell("given.overlap"), {})});
        return verdict;
    }
    const std::vector<Text> planes = {shown(reversed->arguments[2]), shown(reversed->arguments[3])};
    if (are_known && is_ever_right) {
        verdict.notes.push_back({"depth_in_one_way", tell("note.depth_in_one_way", planes)});
        return verdict;
    }
    if (!is_ever_right) {
        verdict.mistakes.push_back(
            mistake("depth.far_wins", Term::normal, tell("given.overlap"), planes));
    }
    verdict.notes.push_back({"depth_by_planes", tell("note.depth_by_planes"), Doubt::always});
    return verdict;
}

Verdict judge_rasterizer(const Caller& call, const std::vector<std::vector<float>>& own_arguments) {
    const std::vector<Setting> settings = settings_of(call, own_arguments);
    const Calibrated rasterizer = calibrate(call, settings);
    if (fragments_in(rasterizer.probe.layer).empty()) {
        return {{mistake("interpolation.nothing_drawn", Term::whole, tell("given.triangle"), {})}};
    }
    if (rasterizer.placement.share_wrong >= kMostWrong) {
        return {{mistake("interpolation.wrong", Term::place, tell("given.triangle"),
                         {shown(std::round(100 * rasterizer.placement.share_wrong))})}};
    }
    Verdict verdict = judge_payloads(rasterizer);
    // The triangles are told apart by their u.
    if (!verdict.has("interpolation.tex_coords") && !verdict.has("interpolation.not_implemented")) {
        verdict.add(judge_depth(rasterizer.painter, settings, !own_arguments.empty()));
    }
    return verdict;
}

Layer draw_upright(const Caller& call, const std::vector<std::vector<float>>& own_arguments,
                   const std::vector<Face>& faces, int side) {
    const std::vector<Setting> settings = settings_of(call, own_arguments);
    Calibrated rasterizer = calibrate(call, settings);
    for (const Setting& setting : settings) {
        const Painter other{call, setting.rows, rasterizer.painter.needs_full_size};
        rasterizer.painter = winner_with(other) == Winner::nearer ? other : rasterizer.painter;
    }
    const Layer drawn = rasterizer.painter({faces}, side, 4, false)[0].layer;
    Layer layer{side, {}};
    for (int i = 0; i < side * side; ++i) {
        layer.pixels.push_back(drawn.pixels[rasterizer.placement.index(i % side, i / side, side)]);
    }
    return layer;
}

}  // namespace

Work work_in_course(const Caller& call, const std::vector<std::vector<float>>& own_arguments) {
    return {call, [=] { return judge_rasterizer(call, own_arguments); },
            [=](const std::vector<Face>& faces, int side) {
                return draw_upright(call, own_arguments, faces, side);
            },
            kFill, false};
}

}  // namespace rasterlab::assignment3
