#include "assignment3/judge/fading.hpp"

#include <algorithm>
#include <cmath>

namespace rasterlab::assignment3 {

Fading fading_of(const std::vector<Site>& sites, const std::vector<Strengths>& strengths,
                 double due) {
    using Law = Fading::Law;
    const Strengths& first = strengths[0];
    const size_t weaker = first[0] < first[1] ? 0 : 1;
    if (std::ranges::all_of(strengths, [&](const Strengths& both) {
            return both[weaker] < 0.01 * both[1 - weaker];
        })) {
        const double distance = length(sites[0].to_lamp(1 - weaker));
        return {Law::one_light, first[1 - weaker] * distance * distance / due, weaker};
    }
    // Each light's share, if its strength goes with that power of some distance.
    const auto shares_by = [&](int power, const Vec* from) -> std::optional<Strengths> {
        Strengths shares{};
        for (size_t i = 0; i < 2 * sites.size(); ++i) {
            const Vec away = minus(from != nullptr ? *from : kLamps[i % 2], sites[i / 2].point);
            const double share = strengths[i / 2][i % 2] / std::pow(length(away), power) / due;
            if (i >= 2 && !is_near(share, shares[i % 2], 0.04 + 0.06 * sites[0].rounding)) {
                return std::nullopt;
            }
            shares[i % 2] = i < 2 ? share : shares[i % 2];
        }
        return shares;
    };
    if (const auto shares = shares_by(-2, nullptr)) {
        return is_near((*shares)[0], (*shares)[1]) ? Fading{Law::right, (*shares)[0]} : Fading{};
    }
    for (const int power : {-1, 0, -4, -3, 1, 2}) {
        if (const auto shares = shares_by(power, nullptr)) {
            return {
                power == -1 ? Law::by_distance_alone : Law::other_mistake,
                is_near((*shares)[0], (*shares)[1]) ? std::optional((*shares)[0]) : std::nullopt};
        }
    }
    const bool is_by_eye =
        std::ranges::any_of(kEyes, [&](const Vec& eye) { return shares_by(-2, &eye).has_value(); });
    return {is_by_eye ? Law::other_mistake : Law::unknown};
}

}  // namespace rasterlab::assignment3
