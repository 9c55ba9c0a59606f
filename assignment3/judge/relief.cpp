// The two shaders that read a height map.
#include <algorithm>
#include <cmath>

#include "assignment3/judge/stages.hpp"
#include "assignment3/judge/tilt.hpp"

namespace rasterlab::assignment3 {
namespace {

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
        const auto first_of_diffuse =
            std::ranges::find(tilt.verdict.mistakes, Term::diffuse, &Mistake::term);
        (first_of_diffuse != tilt.verdict.mistakes.end() ? *first_of_diffuse
                                                         : tilt.verdict.mistakes[0])
            .hides_the_rest = true;
    }
    return tilt;
}

Verdict judge_bump_on_ramps(const Shader& shader, std::uint32_t seed) {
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
            [&](const std::vector<Ramp>& ramps) { return shown_normals(shader, ramps, shift); },
            1e-4F);
        if (tilt.is_readable && shift == 0 && !is_near(length(unlit), 255)) {
            const Symptom symptom = is_near(length(unlit), 1) ? Symptom("light.range.normal")
                                                              : Symptom("bump.wrong.size");
            tilt.verdict.add({{mistake(symptom, Term::whole, Ramp{kLevelNormal, 0, 0}.describe(),
                                       {shown(unlit), shown(scaled(kLevelNormal, 255))})}});
        }
        append(tilt.verdict.readings,
               shift > 0 ? std::vector{tell("reading.shifted")} : std::vector<Text>());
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

Verdict judge_displacement_on_ramps(const Shader& shader, std::uint32_t seed) {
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
        // A height that is taken from 0 to 1 does both, but too little for either to be read.
        const std::vector<Vecs> colours =
            shader({kObliqueRamp.batch(), {plain_map(grey(0)), kObliqueRamp.batch().fragments}});
        const float change = distance(colours[0][0], colours[1][0]);
        const bool is_faint = change > 1e-5F * length(colours[0][0]);
        return {{mistake(is_faint ? Symptom("bump.strength.faint")
                                  : Symptom("displacement.not_implemented.no_map"),
                         Term::whole, kObliqueRamp.describe(), {shown(change)})}};
    }
    return verdict;
}

/// The ramps tell the truth only of a shader that reads its map at the payload's place. This finds
/// out whether it does, on maps that are rough only near that place, or only away from it.
Verdict with_place_judged(const Shader& shader, Verdict verdict) {
    constexpr int kSide = 64;
    constexpr int kNear = 6;
    // u, v, 1 - u and 1 - v are all far apart.
    constexpr int kColumn = 13;
    constexpr int kRow = 38;
    const Vec place((kColumn + 0.25F) / kSide, (kRow + 0.25F) / kSide, 0);
    const auto rough = [&](bool if_near, bool if_far) {
        const Map map = make_map(kSide, kSide, [&](int column, int row) {
            const bool is_near =
                std::max(std::abs(column - kColumn), std::abs(row - kRow)) <= kNear;
            return grey((is_near ? if_near : if_far) ? 40 + 3 * ((5 * column + 3 * row) % 16) : 20);
        });
        return Batch{map, {{{0, -40, -9}, grey(1), unit({0, 4, 1}), place}}};
    };
    const std::vector<Vecs> colours =
        shader({rough(false, false), rough(true, false), rough(false, true)});
    const auto differs = [&](const Vecs& one) {
        const float change = distance(one[0], colours[0][0]);
        return change > 0 && std::isfinite(change);
    };
    const bool reads_near = differs(colours[1]);
    const bool reads_far = differs(colours[2]);
    // A wrong step to the next texel reads far away too.
    const bool is_explained =
        reads_near && std::ranges::any_of(verdict.mistakes, [](const Mistake& one) {
            return one.finding.id.starts_with("bump.");
        });
    if (reads_far && !is_explained) {
        std::erase_if(verdict.mistakes, [](const Mistake& one) { return !one.lighting_sum; });
        verdict.add({{mistake("bump.wrong.elsewhere", Term::whole,
                              tell("given.place", {shown_place(place)}), {kNear})}});
    }
    return verdict;
}

}  // namespace

Verdict judge_bump(const Shader& shader, std::uint32_t seed) {
    return with_place_judged(shader, judge_bump_on_ramps(shader, seed));
}

Verdict judge_displacement(const Shader& shader, std::uint32_t seed) {
    return with_place_judged(shader, judge_displacement_on_ramps(shader, seed));
}

}  // namespace rasterlab::assignment3
