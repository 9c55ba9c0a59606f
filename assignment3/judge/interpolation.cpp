#include "assignment3/judge/interpolation.hpp"

#include <algorithm>
#include <cmath>

namespace rasterlab::assignment3 {
namespace {

/// `correction` runs from 0, on the screen, to 1, on the surface.
Vec expected(Vec Fragment::*field, const Vec& weights, float correction) {
    static const Face kFace = probe_face();
    Vec sum = grey(0);
    float total = 0;
    for (int corner = 0; corner < 3; ++corner) {
        const float weight = weights[corner] / std::pow(-kFace[corner].position[2], correction);
        sum = plus(sum, kFace[corner].*field, weight);
        total += weight;
    }
    return field == &Fragment::normal ? unit(sum) : scaled(sum, 1 / total);
}

Vec value_of(const Interpolated& pixel, Vec Fragment::*field) {
    return field == &Fragment::normal ? unit(pixel.payload.normal) : pixel.payload.*field;
}

struct Miss {
    /// As a share of how far apart two corners' values are.
    float size = INFINITY;
    const Interpolated* pixel = nullptr;
    float correction = 0;
};

/// At the worst pixel, with the correction that suits the field best.
Miss miss_of(const std::vector<Interpolated>& pixels, Vec Fragment::*field, float slack) {
    const Face face = probe_face();
    const int steps = slack > 0 ? 4 : 1;
    Miss least;
    for (int step = 0; step <= steps; ++step) {
        Miss worst{-1, nullptr, static_cast<float>(step) / steps};
        for (const Interpolated& pixel : pixels) {
            const float size =
                distance(value_of(pixel, field), expected(field, pixel.weights, worst.correction)) /
                distance(face[0].*field, face[1].*field);
            worst = size > worst.size ? Miss{size, &pixel, worst.correction} : worst;
        }
        least = step == 0 || worst.size < least.size ? worst : least;
    }
    return least;
}

struct Field {
    Vec Fragment::*member;
    Term term;
    Symptom symptom;
};

Mistake mistake_in(const Field& field, Symptom symptom, const Miss& miss) {
    const auto show = [&](const Vec& value) {
        return field.term == Term::place ? shown_place(value) : shown(value);
    };
    const Face face = probe_face();
    const Vec& weights = miss.pixel->weights;
    const std::string on_screen = show(expected(field.member, weights, 0));
    const std::string on_surface = show(expected(field.member, weights, 1));
    return mistake(
        symptom, field.term,
        tell("given.corners", {show(face[0].*field.member), show(face[1].*field.member),
                               show(face[2].*field.member), shown(weights)}),
        {show(miss.pixel->payload.*field.member),
         on_screen == on_surface ? on_screen : tell("either_blend", {on_screen, on_surface})});
}

}  // namespace

Face probe_face() {
    return {{{{-2.4F, -2.1F, -7}, {0.9F, 0.1F, 0.2F}, {-0.6F, -0.48F, 0.64F}, {0.1F, 0.2F, 0}},
             {{4.2F, -2.6F, -12}, {0.1F, 0.8F, 0.4F}, {0.8F, 0, 0.6F}, {0.9F, 0.1F, 0}},
             {{-0.9F, 3.2F, -9}, {0.3F, 0.2F, 0.9F}, {-0.36F, 0.8F, 0.48F}, {0.4F, 0.9F, 0}}}};
}

Verdict judge_attributes(const std::vector<Interpolated>& pixels, float slack) {
    const std::array<Field, 4> fields = {
        {{&Fragment::place, Term::place, "interpolation.tex_coords"},
         {&Fragment::position, Term::position, "interpolation.position"},
         {&Fragment::colour, Term::colour, "interpolation.colour"},
         {&Fragment::normal, Term::normal, "interpolation.normal"}}};
    Verdict verdict;
    size_t constant = 0;
    for (const Field& field : fields) {
        const Miss miss = miss_of(pixels, field.member, slack);
        if (miss.size > slack + 0.002F) {
            verdict.mistakes.push_back(mistake_in(field, field.symptom, miss));
        }
        const auto is_as_first = [&](const Interpolated& pixel) {
            return distance(pixel.payload.*field.member, pixels[0].payload.*field.member) < 1e-3F;
        };
        constant += std::ranges::all_of(pixels, is_as_first) ? 1 : 0;
    }
    if (constant == fields.size()) {
        return {{mistake("interpolation.not_implemented", Term::whole, {}, {})}};
    }
    // One mistake in the weights spoils them all. A normal has no length to spoil.
    if (constant == 0 && verdict.mistakes.size() >= 3 && verdict.mistakes[2].term == Term::colour) {
        return {{mistake_in(fields[0], "interpolation.weights",
                            miss_of(pixels, &Fragment::place, slack))}};
    }
    const auto off_unit = [](const Interpolated& pixel) {
        return std::abs(length(pixel.payload.normal) - 1);
    };
    const Interpolated& shortest = *std::ranges::max_element(pixels, {}, off_unit);
    if (!verdict.has("interpolation.normal") && off_unit(shortest) > 0.03F) {
        verdict.mistakes.push_back(mistake("interpolation.normal_not_unit", Term::whole,
                                           tell("given.weights", {shown(shortest.weights)}),
                                           {shown(length(shortest.payload.normal))}));
    }
    return verdict;
}

}  // namespace rasterlab::assignment3
