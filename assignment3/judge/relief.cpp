// The two shaders that read a height map.
#include <algorithm>
#include <cmath>

#include "assignment3/judge/stages.hpp"
#include "assignment3/judge/tilt.hpp"

namespace rasterlab::assignment3 {
namespace {

constexpr float kDueLift = 0.1F;

/// From a shader that returns the normal plus some grey. With no `shift`, that is its ambient term.
Vecs shown_normals(const Shader& shader, const std::vector<Ramp>& ramps,
                   std::optional<float> shift) {
    std::vector<Batch> batches;
    for (const Ramp& ramp : ramps) {
        Fragment& fragment = batches.emplace_back(ramp.batch()).fragments[0];
        // Out of the lights' reach.
        fragment.position = shift ? fragment.position : Vec(0, 0, 1e5F);
        fragment.colour = grey(0);
    }
    const std::vector<Vecs> colours = shader(batches);
    // The first normal has no y.
    const Vec added = grey(shift.value_or(colours[0][0][1]));
    Vecs normals;
    for (const Vecs& one : colours) {
        normals.push_back(minus(one[0], added));
    }
    return normals;
}

/// The normal and the lighting of a shader that has both. Each is measured through the other.
Tilt judge_lit_normal(const Shader& shader, std::uint32_t seed) {
    const NormalReader read = read_through_lighting(shader);
    Tilt tilt = judge_tilt(read);
    if (tilt.is_readable && !tilt.keeps_flat_normal) {
        return tilt;
    }
    Verdict lighting = judge_lighting(shader, seed);
    if (lighting.has("light.direction_reversed")) {
        tilt = judge_tilt([&](const std::vector<Ramp>& ramps) {
            Vecs normals = read(ramps);
            std::ranges::transform(normals, normals.begin(),
                                   [](const Vec& one) { return scaled(one, -1); });
            return normals;
        });
    }
    if (tilt.is_readable) {
        // The lighting is measured on a flat map, so a normal that is wrong even there spoils it.
        const bool is_spoilt = lighting.has("light.wrong") && tilt.verdict.has("bump.tangent");
        tilt.verdict.add(is_spoilt ? Verdict() : lighting);
    } else if (!lighting.mistakes.empty()) {
        tilt.verdict = lighting;
        tilt.verdict.mistakes[0].hides_the_rest = true;
    }
    return tilt;
}

/// Compares the shader on a map with the same shader on a black one, at points that are lifted for
/// it.
Verdict judge_lift(const Shader& shader, const Ramp& ramp, const Vec& lit_normal) {
    Batch on_map = ramp.batch();
    // The normal faces the lights from the first two. The third is for lights that are reversed.
    const Vec between_lamps = scaled(plus(kLamps[0], kLamps[1]), 0.5F);
    for (const Vec& point : {plus(between_lamps, lit_normal, -70),
                             plus(plus(between_lamps, lit_normal, -60), Vec(9, -14, 4)),
                             plus(between_lamps, lit_normal, 70)}) {
        on_map.fragments.push_back(on_map.fragments[0]);
        on_map.fragments.back().position = point;
    }
    on_map.fragments.erase(on_map.fragments.begin());
    struct Lift {
        /// Of the height: 1 for one channel. With 0 there is no lift.
        float factor;
        /// The height at which it is read, in texels up the ramp.
        float texels;
        bool follows_new_normal;

        float size() const { return kDueLift * factor * (kMiddleHeight + kRise * texels); }
    };
    std::vector<Lift> lifts = {{0, 0, false}};
    for (const float texels : {0.0F, 0.25F, -0.25F, 0.5F, -0.5F, 0.75F, -0.75F, 1.0F, -1.0F, 1.25F,
                               -1.25F, 1.5F, -1.5F}) {
        for (const float factor : {1.0F, std::sqrt(3.0F), 3.0F}) {
            lifts.push_back({factor, texels, false});
            lifts.push_back({factor, texels, true});
        }
    }
    Batch on_black{plain_map(grey(0))};
    for (const Lift& lift : lifts) {
        for (Fragment fragment : on_map.fragments) {
            fragment.position = plus(
                fragment.position, lift.follows_new_normal ? lit_normal : ramp.normal, lift.size());
            fragment.normal = lit_normal;
            on_black.fragments.push_back(fragment);
        }
    }
    const std::vector<Vecs> colours = shader({on_map, on_black});
    const auto miss = [&](const Lift& lift) {
        float worst = 0;
        for (size_t i = 0; i < colours[0].size(); ++i) {
            const Vec& lifted = colours[1][(&lift - lifts.data()) * colours[0].size() + i];
            worst = std::max(worst, distance(colours[0][i], lifted) / length(lifted));
        }
        return worst;
    };
    const Lift& best = *std::ranges::min_element(lifts, {}, miss);
    const Text call = tell("given.height", {ramp.describe(), shown(kMiddleHeight)});
    const Text due = shown(kDueLift * kMiddleHeight);
    if (!(miss(best) < 0.012F)) {
        return {{mistake("displacement.wrong", Term::whole, call,
                         {shown(on_map.fragments[0].position), shown(colours[0][0]), due})}};
    }
    if (best.factor == 0) {
        return {{mistake("displacement.not_moved", Term::whole, call, {due})}};
    }
    if (ramp.rise_u + ramp.rise_v != 0 && std::abs(best.texels) > 0.8F) {
        const float height = kMiddleHeight + kRise * best.texels;
        return {{mistake("displacement.wrong_texel", Term::whole, call,
                         {shown(height), shown(kMiddleHeight)})}};
    }
    const bool is_other_way = best.follows_new_normal && distance(lit_normal, ramp.normal) > 0.1F;
    return {{}, is_other_way ? std::vector{tell("reading.lift")} : std::vector<Text>()};
}

}  // namespace

Verdict judge_bump(const Shader& shader, std::uint32_t seed) {
    Batch flat = Ramp{kLevelNormal, 0, 0}.batch();
    flat.fragments.push_back(flat.fragments[0]);
    flat.fragments[1].colour = grey(0);
    const Vecs colours = shader.shade(flat);
    const Vec& unlit = colours[1];
    if (distance(colours[0], unlit) == 0) {
        // It shows the normal, either as it is or shifted from [-1, 1] to [0, 1].
        const float shift =
            distance(unlit, scaled(plus(kLevelNormal, grey(1)), 127.5F)) < 2 ? 127.5F : 0;
        Tilt tilt = judge_tilt(
            [&](const std::vector<Ramp>& ramps) { return shown_normals(shader, ramps, shift); });
        if (tilt.is_readable && shift == 0 && !is_near(length(unlit), 255)) {
            const Symptom symptom = is_near(length(unlit), 1) ? Symptom("light.range.normal")
                                                              : Symptom("bump.wrong.size");
            tilt.verdict.add({{mistake(symptom, Term::whole, Ramp{kLevelNormal, 0, 0}.describe(),
                                       {shown(unlit), shown(scaled(kLevelNormal, 255))})}});
        }
        return tilt.verdict;
    }
    // With kd = 0, lighting alone is grey.
    const Vec rest = plus(unlit, kLevelNormal, -255);
    if (distance(rest, grey(rest[0])) < 1) {
        Verdict verdict = judge_tilt([&](const std::vector<Ramp>& ramps) {
                              return shown_normals(shader, ramps, std::nullopt);
                          }).verdict;
        verdict.add({{mistake("bump.normal_added_to_light", Term::whole,
                              Ramp{kLevelNormal, 0, 0}.describe(),
                              {shown(colours[0]), shown(scaled(kLevelNormal, 255))})}});
        return verdict;
    }
    Verdict verdict = judge_lit_normal(shader, seed).verdict;
    verdict.readings.push_back(tell("reading.lit_bump"));
    return verdict;
}

Verdict judge_displacement(const Shader& shader, std::uint32_t seed) {
    const Tilt tilt = judge_lit_normal(shader, seed);
    Verdict verdict = tilt.verdict;
    if (!tilt.is_readable) {
        return verdict;
    }
    // A ramp tilts the normal too, so the texel is judged only if that tilt is known.
    if (tilt.keeps_flat_normal && !tilt.on_lift_ramps.empty() && !verdict.has("bump.not_unit")) {
        const Verdict along_u = judge_lift(shader, kLiftRamps[0], tilt.on_lift_ramps[0]);
        verdict.add(along_u.mistakes.empty()
                        ? judge_lift(shader, kLiftRamps[1], tilt.on_lift_ramps[1])
                        : along_u);
    } else {
        verdict.add(judge_lift(shader, {kObliqueRamp.normal, 0, 0}, kObliqueRamp.normal));
    }
    if (verdict.has("bump.flat") && verdict.has("displacement.not_moved")) {
        return {{mistake("displacement.not_implemented.no_map", Term::whole,
                         kObliqueRamp.describe(), {})}};
    }
    return verdict;
}

}  // namespace rasterlab::assignment3
