#include "assignment3/judge/pictures/plots.hpp"

#include <algorithm>
#include <cmath>

#include "assignment3/judge/bilinear.hpp"
#include "assignment3/judge/highlight.hpp"
#include "assignment3/judge/pictures/spheres.hpp"
#include "common/support/strings.hpp"

namespace rasterlab::assignment3 {
namespace {

constexpr int kPlotSteps = 160;

struct Curves {
    Text across;
    Text up;
    float first;
    float last;
    std::vector<double> own = {};
    std::vector<double> due = {};

    float at(int step) const {
        return std::lerp(first, last, static_cast<float>(step) / kPlotSteps);
    }
};

Plot drawn(const Curves& curves) {
    constexpr Colour kAxis{150, 158, 172};
    constexpr Colour kOwn{255, 124, 116};
    constexpr Colour kDue{96, 212, 142};
    constexpr float kLeft = 44, kRight = 440, kTop = 36, kBottom = 206;
    const double most_due = std::ranges::max(curves.due);
    double least = 0;
    double most = most_due;
    // A curve that is far too high runs along the top, so that the other can still be seen.
    for (const double value : curves.own) {
        least = std::fmax(std::fmin(least, value), -most_due);
        most = std::fmin(std::fmax(most, value), 3 * most_due);
    }
    const auto height = [&](double value) {
        return static_cast<float>(kBottom - (kBottom - kTop) *
                                                (std::fmin(std::fmax(value, least), most) - least) /
                                                (most - least));
    };
    using Align = Figure::Align;
    Figure figure{460,
                  240,
                  {},
                  {{{kLeft, kTop}, {kLeft, kBottom}, kAxis},
                   {{kLeft, height(0)}, {kRight, height(0)}, kAxis}},
                  {{{kLeft, 20}, curves.up, kAxis},
                   {{kRight - 90, 20}, say("label.actual"), kOwn, Align::right},
                   {{kRight, 20}, say("label.expected"), kDue, Align::right},
                   {{kLeft - 6, kTop + 8}, shown(std::round(most)), kAxis, Align::right},
                   {{kLeft - 6, height(0) + 4}, shown(0), kAxis, Align::right},
                   {{kLeft, 228}, shown(curves.first), kAxis, Align::centre},
                   {{kRight, 228}, shown(curves.last), kAxis, Align::centre},
                   {{(kLeft + kRight) / 2, 228}, curves.across, kAxis, Align::centre}}};
    for (const auto& [values, colour] :
         {std::pair(curves.due, kDue), std::pair(curves.own, kOwn)}) {
        const auto point = [&values = values, &height](int step) {
            return Figure::Point{kLeft + (kRight - kLeft) * step / kPlotSteps,
                                 height(values[step])};
        };
        for (int step = 0; step < kPlotSteps; ++step) {
            figure.lines.push_back({point(step), point(step + 1), colour, 2});
        }
    }
    return {tell("plot.title", {curves.up, curves.across}), figure};
}

/// `place_at` gives the point and the normal for each value along the bottom.
Plot lighting_plot(const Shader& shader, Term term, Curves curves,
                   const std::function<std::pair<Vec, Vec>(float)>& place_at) {
    constexpr float kKd = 0.4F;
    const bool is_diffuse = term == Term::diffuse;
    std::vector<Fragment> fragments;
    for (int step = 0; step <= kPlotSteps; ++step) {
        const auto [point, normal] = place_at(curves.at(step));
        fragments.push_back({point, grey(0), normal, kUsualPlace});
        curves.due.push_back(is_diffuse
                                 ? due_total({point, {}}, normal, facing(), kDueDiffuse)
                                 : due_total({point, {}}, normal, Highlight(), kDueSpecular));
    }
    // It faces away, and so shows the ambient term.
    fragments.push_back({fragments[0].position, grey(0), unit({0, -3, -1}), kUsualPlace});
    for (const Vec& colour :
         shade_term(shader, lighting_batch(shader.name, grey(kKd), fragments), term)) {
        curves.own.push_back(colour[0] / (is_diffuse ? kKd : 1));
    }
    return drawn(curves);
}

Plot sampling_plot(const Shader& sampler) {
    Curves curves{tell("plot.texels"), tell("plot.red"), 3, 9};
    Batch batch{striped_map()};
    for (int step = 0; step <= kPlotSteps; ++step) {
        const float x = curves.at(step) + 1e-3F;
        batch.fragments.push_back({grey(0), grey(0), grey(0), {x / batch.map.width, 0.4F, 0}});
        const auto left = static_cast<size_t>(x - 0.5F);
        curves.due.push_back(
            std::lerp(batch.map.texels[left][0], batch.map.texels[left + 1][0], x - 0.5F - left));
    }
    for (const Vec& colour : sampler.shade(batch)) {
        curves.own.push_back(colour[0]);
    }
    return drawn(curves);
}

}  // namespace

std::optional<Plot> plot_of(const Work& work, const Mistake& mistake) try {
    const std::string& id = mistake.finding.id;
    const Shader shader{work.call, mistake.finding.function, false};
    const Vec point(0, 0, -9);
    const Vec to_lamp = minus(kLamps[0], point);
    if (is_one_of(id, {"light.half_of_raw_vectors", "light.half_not_unit", "light.phong_not_blinn",
                       "light.exponent"})) {
        return lighting_plot(shader, Term::specular,
                             {tell("plot.highlight"), tell("term.specular"), -10, 50},
                             [&](float degrees) {
                                 return std::pair(point, turned({0, 0, 1}, to_lamp, degrees));
                             });
    }
    if (is_one_of(id, {"light.diffuse_not_clamped", "light.direction_reversed"})) {
        return lighting_plot(shader, Term::diffuse,
                             {tell("plot.turn"), tell("term.diffuse"), 0, 360}, [&](float degrees) {
                                 return std::pair(point, turned({0, 1, 0}, {0, 0, 1}, degrees));
                             });
    }
    if (is_one_of(id, {"light.falloff", "light.direction_not_unit"}) &&
        mistake.term == Term::diffuse) {
        return lighting_plot(
            shader, Term::diffuse, {tell("plot.distance"), tell("term.diffuse"), 30, 90},
            [&](float away) {
                // Both lights are equally far from each of these points.
                const Vec outward = unit({1, -3, -2});
                return std::pair(plus(kBetweenLamps, outward, away), scaled(outward, -1));
            });
    }
    if (is_one_of(id,
                  {"bilinear.byte_arithmetic", "bilinear.weights_reversed", "bilinear.wrong"})) {
        return sampling_plot(shader);
    }
    return std::nullopt;
} catch (const Stopped&) {
    return std::nullopt;
}

}  // namespace rasterlab::assignment3
