#include <algorithm>
#include <cmath>

#include "assignment3/judge/terms.hpp"
#include "assignment3/judge/tilt.hpp"

namespace rasterlab::assignment3 {
namespace {

constexpr float kDueLift = 0.1F;

/// One way in which a shader may move its point.
struct Lift {
    /// Of the height: 1 for one channel. With 0 there is no lift.
    float factor;
    /// Where the height is read, in texels up the ramp.
    float texels = 0;
    bool follows_new_normal = false;
    bool is_fair = false;

    float size() const { return kDueLift * factor * (kMiddleHeight + kRise * texels); }
};

std::vector<Lift> known_lifts() {
    std::vector<Lift> lifts = {{0}};
    for (const float factor : {1.0F, std::sqrt(3.0F), 3.0F}) {
        // Fair samplers differ by less than a texel.
        for (int quarters = -6; quarters <= 6; ++quarters) {
            lifts.push_back({factor, quarters / 4.0F, false, std::abs(quarters) < 4});
            lifts.push_back({factor, quarters / 4.0F, true, std::abs(quarters) < 4});
        }
        for (const float slip : {-1.0F, 0.2F, 2.0F, 10.0F}) {
            lifts.push_back({factor * slip});
        }
    }
    return lifts;
}

/// The normal faces the lights from the first two points. The third is for lights that are
/// reversed.
Batch far_from_lamps(const Ramp& ramp, const Vec& normal) {
    Batch batch = ramp.batch();
    batch.fragments[0].colour = grey(1.2F);
    batch.fragments.resize(3, batch.fragments[0]);
    batch.fragments[0].position = plus(kBetweenLamps, normal, -70);
    batch.fragments[1].position = plus(plus(kBetweenLamps, normal, -60), Vec(9, -14, 4));
    batch.fragments[2].position = plus(kBetweenLamps, normal, 70);
    return batch;
}

}  // namespace

Verdict judge_lift(const Shader& shader, const Ramp& ramp, const Vec& lit_normal) {
    const std::vector<Lift> lifts = known_lifts();
    const Batch on_map = far_from_lamps(ramp, lit_normal);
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
        // A mistake must fit clearly better than any fair lift does.
        return worst + (lift.is_fair ? 0 : 0.006F);
    };
    const Lift& best = *std::ranges::min_element(lifts, {}, miss);
    const Text call = tell("given.height", {ramp.describe(), shown(kMiddleHeight)});
    const Text due = shown(kDueLift * kMiddleHeight);
    const auto found = [&](Symptom symptom, const std::vector<Text>& arguments) {
        return Verdict{{mistake(symptom, Term::whole, call, arguments)}};
    };
    if (!(miss(best) < 0.02F)) {
        return found("displacement.wrong",
                     {shown(on_map.fragments[0].position), shown(colours[0][0]), due});
    }
    if (best.is_fair) {
        const bool is_other_way =
            best.follows_new_normal && distance(lit_normal, ramp.normal) > 0.1F;
        return {{}, is_other_way ? std::vector{tell("reading.lift")} : std::vector<Text>()};
    }
    if (best.factor == 0) {
        return found("displacement.not_moved", {due});
    }
    if (best.texels != 0 && ramp.rise_u + ramp.rise_v != 0) {
        return found("displacement.wrong_texel",
                     {shown(kMiddleHeight + kRise * best.texels), shown(kMiddleHeight)});
    }
    return found("displacement.wrong_lift", {shown(best.size()), due});
}

}  // namespace rasterlab::assignment3
