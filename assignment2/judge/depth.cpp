#include "assignment2/judge/stages.hpp"

#include <algorithm>
#include <cmath>
#include <map>

namespace rasterlab::assignment2 {
namespace {

enum class Seen { nearer, farther, blend, nothing };

/// The pixels in which a tile's two probes overlap, by which of them shows.
struct Contest {
    std::map<Seen, std::vector<Pixel>> pixels;
    /// In how many the first probe shows, of how many.
    size_t first_shows = 0;
    size_t count = 0;

    Seen commonest() const {
        if (pixels.empty()) {
            return Seen::nothing;
        }
        return std::ranges::max_element(
                   pixels,
                   [](const auto& a, const auto& b) { return a.second.size() < b.second.size(); })
            ->first;
    }
    bool has_winner() const { return commonest() == Seen::nearer || commonest() == Seen::farther; }
    bool is_one_colour() const { return first_shows == 0 || first_shows == count; }

    /// One at which something else shows, if there is any.
    std::optional<Pixel> other_than(Seen due) const {
        for (const auto& [seen, some] : pixels) {
            if (seen != due && seen != Seen::nothing) {
                return some[some.size() / 2];
            }
        }
        return std::nullopt;
    }
};

bool is_orange(const Rgb& colour) {
    return colour[0] > colour[2];
}

Seen seen_at(const Picture& picture, Pixel pixel, const Probe& nearer) {
    if (!picture.is_lit(pixel)) {
        return Seen::nothing;
    }
    const Rgb colour = picture.at(pixel);
    const bool is_pure = std::min(colour[0], colour[2]) < 0.1 * std::max(colour[0], colour[2]);
    if (!is_pure) {
        return Seen::blend;
    }
    return is_orange(colour) == is_orange(nearer.colour) ? Seen::nearer : Seen::farther;
}

/// With `adds`, a mixture counts as the later probe, which is what was added.
Contest contest_in(const Drawing& drawing, size_t tile, const Coverage& coverage,
                   bool adds = false) {
    const Probe& first = drawing.probes[2 * tile];
    const Probe& second = drawing.probes[2 * tile + 1];
    const Pattern pattern = coverage.pattern.value_or(kCentres);
    const bool is_wide = coverage.has_wide_pattern();
    // How fast they part, if they cross. A depth may be taken anywhere in its pixel.
    const double margin =
        2 * std::max(kDeep, 0.7 * pattern.step) * std::hypot(first.slope.x, first.slope.y);
    const auto is_filled = [&](Pixel pixel) {
        return std::ranges::all_of(drawing.layers, [&](const Picture& layer) {
            // Samples that overwrite each other dim a pixel that is covered all the same.
            return coverage.fullness(layer, pixel) >
                   (coverage.has_shapes && !is_wide ? 0.04 : 0.97);
        });
    };
    Contest contest;
    for (const Pixel pixel : pixels_of_tile(tile)) {
        const Point shift = is_wide ? pattern.shift : Point();
        const Point centre = {pixel.centre().x + shift.x, pixel.centre().y + shift.y};
        const double lead = first.nearness_at(centre) - second.nearness_at(centre);
        if (std::min(first.clearance(centre), second.clearance(centre)) < kDeep ||
            std::abs(lead) < margin || !is_filled(pixel)) {
            continue;
        }
        Seen seen = seen_at(drawing.picture, pixel, lead > 0 ? first : second);
        if (adds && seen == Seen::blend) {
            seen = lead > 0 ? Seen::farther : Seen::nearer;
        }
        contest.pixels[seen].push_back(pixel);
        contest.first_shows += (seen == Seen::nearer) == (lead > 0) ? 1 : 0;
        ++contest.count;
    }
    return contest;
}

}  // namespace

std::optional<Faults> judge_depth(const Drawing& drawing, const Drawing& hidden,
                                  const Coverage& coverage) {
    const Contest near_first = contest_in(drawing, 0, coverage);
    const Contest as_drawn_last = contest_in(drawing, 1, coverage);
    const Seen winner = near_first.commonest();
    const bool lacks_overlap =
        winner == Seen::nothing || as_drawn_last.commonest() == Seen::nothing;
    if (!coverage.has_colours || near_first.count == 0 || as_drawn_last.count == 0 ||
        (!coverage.has_shapes && lacks_overlap)) {
        return std::nullopt;
    }
    // The depth test works, and what passes it is added to what was there.
    const bool adds = winner == Seen::nearer && as_drawn_last.commonest() == Seen::blend;
    const Contest near_last = contest_in(drawing, 1, coverage, adds);
    Faults faults;
    const auto add = [&](Pixel pixel, Mistake mistake, std::vector<Skill> spoils) {
        faults.push_back(fault_at(coverage.witness(drawing, pixel), mistake, std::move(spoils)));
        return faults;
    };
    const auto typical = [](const Contest& contest) {
        const std::vector<Pixel>& pixels = contest.pixels.at(contest.commonest());
        return pixels[pixels.size() / 2];
    };
    for (const Contest* contest : {&near_first, &near_last}) {
        if (!contest->has_winner()) {
            return add(typical(*contest), "depth.order_decides.blend",
                       {Skill::nearer, Skill::crossing});
        }
    }
    if (winner != near_last.commonest()) {
        const bool last_wins = winner == Seen::farther;
        return add(
            typical(last_wins ? near_first : near_last),
            last_wins ? Mistake("depth.order_decides.last") : Mistake("depth.order_decides.first"),
            {Skill::nearer, Skill::crossing});
    }
    // A triangle that is not all drawn lets another show, whatever the depth test does.
    const bool is_whole = !hole_in(hidden);
    for (const size_t tile : {0, 1}) {
        const Contest contest = contest_in(hidden, tile, coverage, adds);
        if (is_whole && contest.has_winner() && contest.commonest() != winner) {
            const bool is_here = winner == Seen::nearer;
            return Faults{fault_at(coverage.witness(is_here ? hidden : drawing,
                                                    typical(is_here ? contest : near_first)),
                                   "depth.wrong.by_size", {Skill::nearer})};
        }
    }
    if (adds) {
        add(typical(as_drawn_last), "depth.order_decides.added", {Skill::nearer});
    } else if (winner == Seen::farther) {
        add(typical(near_first), "depth.far_wins", {Skill::nearer});
    }
    // The rest is judged by whichever wins, so that a wrong sign is charged once.
    for (size_t tile = 0; tile < 4 && coverage.has_shapes; ++tile) {
        const Contest contest = contest_in(drawing, tile, coverage, adds);
        if (const std::optional<Pixel> pixel = contest.other_than(winner)) {
            const bool has_crossing_pair = tile >= 2;
            const bool is_flat = has_crossing_pair && contest.is_one_colour();
            return add(*pixel, is_flat ? Mistake("depth.not_interpolated") : Mistake("depth.wrong"),
                       {Skill::crossing});
        }
    }
    return faults;
}

}  // namespace rasterlab::assignment2
