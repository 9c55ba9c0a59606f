#include "assignment2/judge/coverage.hpp"

#include <algorithm>
#include <cmath>
#include <set>

#include "assignment2/judge/messages.hpp"
#include "common/text/strings.hpp"

namespace rasterlab::assignment2 {
namespace {

using Readings = std::vector<Reading>;

/// Each pixel of each tile, by where it lies. A bounding box that is too small is one mistake, so
/// only what is within the rectangle that was drawn speaks of the rest.
struct Survey {
    Readings inner;
    Readings edges;
    Readings outer;
    /// Beyond that rectangle, on the left, right, bottom and top.
    std::array<Readings, 4> beyond;
    /// Well within a probe, whether within that rectangle or not.
    Readings deep;
};

template <typename Predicate>
const Reading* first_where(const Readings& readings, Predicate holds) {
    const auto found = std::find_if(readings.begin(), readings.end(), holds);
    return found == readings.end() ? nullptr : &*found;
}

bool is_lit(const Reading& reading) {
    return reading.drawing->picture.is_lit(reading.pixel);
}

void survey_tile(const Drawing& drawing, size_t tile, Survey& survey) {
    const std::vector<Pixel> pixels = pixels_of_tile(tile);
    Pixel low = {kSheetSide, kSheetSide};
    Pixel high = {-1, -1};
    for (const Pixel pixel : pixels) {
        if (drawing.picture.is_lit(pixel)) {
            low = {std::min(low.x, pixel.x), std::min(low.y, pixel.y)};
            high = {std::max(high.x, pixel.x), std::max(high.y, pixel.y)};
        }
    }
    for (const Pixel pixel : pixels) {
        const Reading reading{&drawing, &drawing.probes[tile], pixel,
                              drawing.picture.at(pixel)[0] / kOrange[0]};
        const std::array<bool, 4> is_past = {pixel.x < low.x, high.x < pixel.x, pixel.y < low.y,
                                             high.y < pixel.y};
        const size_t side = std::find(is_past.begin(), is_past.end(), true) - is_past.begin();
        const double clearance = reading.clearance();
        // Samples that share places in a buffer smear shades a few pixels further.
        const bool is_smear = clearance > -2.5 * kDeep && reading.is_blended();
        // Past two sides at once, it cannot tell which of them is short.
        const bool is_past_two =
            high.x >= 0 && std::count(is_past.begin(), is_past.end(), true) > 1;
        ((clearance <= -kDeep && !is_smear) || is_past_two ? survey.outer
         : high.x >= 0 && side < 4                         ? survey.beyond[side]
         : clearance >= kDeep                              ? survey.inner
                                                           : survey.edges)
            .push_back(reading);
        if (clearance >= kDeep) {
            survey.deep.push_back(reading);
        }
    }
}

/// A black pixel that no short bounding box explains. A rectangle so small that it lacks either the
/// inside or the edges is no such box.
const Reading* hole_among(const Survey& survey) {
    const bool is_box = !survey.inner.empty() && !survey.edges.empty();
    return first_where(is_box ? survey.inner : survey.deep, std::not_fn(is_lit));
}

Witness witness_of(const Reading& reading, const Coverage& coverage) {
    return coverage.witness(*reading.drawing, reading.pixel);
}

/// Goes by the brightest of the inner pixels, since a slip in supersampling may dim the others.
void judge_colour(Survey& survey, Coverage& coverage) {
    const auto brightest =
        std::max_element(survey.inner.begin(), survey.inner.end(),
                         [](const Reading& a, const Reading& b) { return a.share < b.share; });
    if (brightest == survey.inner.end() || !is_lit(*brightest)) {
        return;
    }
    const Rgb colour = brightest->drawing->picture.at(brightest->pixel);
    coverage.has_colours = brightest->share > 0.05 && colour[2] < 3 &&
                           std::abs(colour[1] - brightest->share * kOrange[1]) < 3;
    coverage.strength = brightest->share;
    const double full = colour[0] + colour[1] + colour[2];
    for (Readings* readings : {&survey.inner, &survey.edges}) {
        for (Reading& reading : *readings) {
            const Rgb own = reading.drawing->picture.at(reading.pixel);
            reading.share = (own[0] + own[1] + own[2]) / full;
        }
    }
    coverage.is_supersampled =
        first_where(survey.edges, std::mem_fn(&Reading::is_blended)) != nullptr;
    const Witness witness = witness_of(*brightest, coverage);
    if (coverage.has_colours && coverage.is_supersampled && coverage.strength < 0.98) {
        coverage.faults.push_back(
            fault_at(witness, "supersampling.wrong_samples.dim", {Skill::samples}));
    } else if (!coverage.has_colours || std::abs(coverage.strength - 1) > 0.02) {
        coverage.faults.push_back(fault_at(witness, "coverage.wrong_colour", {Skill::shape}));
    }
}

/// Of the readings that a pattern does not give, the one that is furthest from an edge.
const Reading& plainest_against(const Readings& edges, const Pattern& pattern) {
    const auto plainness = [&](const Reading& reading) {
        const double due =
            due_share(*reading.probe, reading.pixel, pattern).value_or(reading.share);
        return std::abs(due - reading.share) * (1 + std::abs(reading.clearance()));
    };
    return *std::max_element(edges.begin(), edges.end(), [&](const Reading& a, const Reading& b) {
        return plainness(a) < plainness(b);
    });
}

Text describe_samples(const Pattern& pattern) {
    std::vector<std::string> samples;
    for (const Point sample : pattern.samples_of({0, 0})) {
        samples.push_back(describe_point(sample));
    }
    return pattern.side > 2 ? samples.front() + " ... " + samples.back() : join(samples, ", ");
}

void judge_single_samples(const Survey& survey, Coverage& coverage) {
    const std::optional<Pattern>& pattern = coverage.pattern;
    if (!pattern || !pattern->is_right()) {
        const Witness witness = witness_of(plainest_against(survey.edges, kCentres), coverage);
        const bool is_corner =
            pattern && std::abs(pattern->shift.x) == 0.5 && std::abs(pattern->shift.y) == 0.5;
        coverage.faults.push_back(fault_at(witness,
                                           is_corner ? "coverage.corner_sampling"
                                           : pattern ? "coverage.wrong.shifted"
                                                     : "coverage.wrong.edges",
                                           {Skill::centres},
                                           {pattern ? describe_samples(*pattern) : Text()}));
    }
    const Reading* odd = first_where(
        survey.edges, [&](const Reading& one) { return pattern && one.disagrees_with(*pattern); });
    if (odd != nullptr) {
        add_fault(coverage.faults,
                  fault_at(witness_of(*odd, coverage), "coverage.wrong.few", {Skill::centres}));
    }
    // A pixel that only supersampling would change, whichever single sample is taken.
    const Reading* stepped = first_where(survey.edges, [](const Reading& one) {
        return due_share(*one.probe, one.pixel, kQuarters) == 0.5;
    });
    const Reading& shown = stepped != nullptr ? *stepped : survey.edges.front();
    coverage.faults.push_back(fault_at({*shown.drawing, shown.pixel, pattern, kQuarters},
                                       "supersampling.missing", {Skill::samples, Skill::seams}));
}

void judge_many_samples(const Survey& survey, Coverage& coverage) {
    const std::optional<Pattern>& pattern = coverage.pattern;
    if (const Reading* dim = first_where(survey.inner, std::mem_fn(&Reading::is_blended))) {
        add_fault(coverage.faults, fault_at(witness_of(*dim, coverage),
                                            "supersampling.wrong_samples.dim", {Skill::samples}));
    } else if (pattern ? !pattern->is_right() : !is_fair_sampling(survey.edges)) {
        add_fault(coverage.faults,
                  fault_at(witness_of(plainest_against(survey.edges, kQuarters), coverage),
                           pattern ? "supersampling.wrong_samples.placed"
                                   : "supersampling.wrong_samples.edges",
                           {Skill::samples}, {pattern ? describe_samples(*pattern) : Text()}));
    }
}

/// A box that would do for centres, and loses only other samples, costs only the bonus.
void judge_box(const Survey& survey, Coverage& coverage) {
    const std::optional<Pattern>& pattern = coverage.pattern;
    for (const Skill skill : {Skill::box, Skill::samples}) {
        const auto is_lost = [&](const Reading& one) {
            if (!pattern) {
                // Its corner too, since code that tests there loses the pixel whatever its box.
                const Point corner = {1.0 * one.pixel.x, 1.0 * one.pixel.y};
                return std::min(one.clearance(), one.probe->clearance(corner)) >
                       (coverage.is_supersampled ? 0.35 : 1.5);
            }
            return due_share(*one.probe, one.pixel, *pattern).value_or(0) > 0 &&
                   (one.clearance() > 0.02 || (skill == Skill::samples && pattern->is_right()));
        };
        const Reading* shown = nullptr;
        Text sides;
        for (size_t side = 0; side < 4; ++side) {
            Readings lost = survey.beyond[side];
            std::erase_if(lost, std::not_fn(is_lost));
            if (!lost.empty()) {
                const Text name = tell(std::array{"left", "right", "bottom", "top"}[side]);
                sides = sides.empty() ? name : say("list.comma", {sides, name});
                const Pixel middle = lost[lost.size() / 2].pixel;
                shown = first_where(survey.beyond[side], [&](const Reading& one) {
                    return one.pixel.x == middle.x && one.pixel.y == middle.y && is_lost(one);
                });
            }
        }
        if (shown != nullptr) {
            coverage.faults.push_back(
                fault_at(witness_of(*shown, coverage), "coverage.box_too_small", {skill}, {sides}));
            return;
        }
    }
}

}  // namespace

std::vector<Skill> drawing_skills() {
    return {Skill::shape,    Skill::centres, Skill::box,     Skill::inside, Skill::nearer,
            Skill::crossing, Skill::scene,   Skill::samples, Skill::seams};
}

Pattern Coverage::due_pattern() const {
    return pattern && pattern->is_right() ? *pattern : is_supersampled ? kQuarters : kCentres;
}

Coverage judge_coverage(const std::vector<Drawing>& drawings) {
    Survey survey;
    for (const Drawing& drawing : drawings) {
        for (size_t tile = 0; tile < 4; ++tile) {
            survey_tile(drawing, tile, survey);
        }
    }
    Coverage coverage;
    const Reading* stray = first_where(survey.outer, is_lit);
    if (stray == nullptr && first_where(survey.inner, is_lit) == nullptr &&
        first_where(survey.edges, is_lit) == nullptr) {
        coverage.faults.push_back(fault_at(witness_of(survey.inner.front(), coverage),
                                           "coverage.nothing_drawn", drawing_skills()));
        return coverage;
    }
    judge_colour(survey, coverage);
    const Reading* hole = hole_among(survey);
    if (stray != nullptr || hole != nullptr) {
        const auto nearer = [](const Reading& a, const Reading& b) {
            return (is_lit(a) ? a.clearance() : -1e9) < (is_lit(b) ? b.clearance() : -1e9);
        };
        const Reading& shown =
            hole != nullptr ? *hole
                            : *std::max_element(survey.outer.begin(), survey.outer.end(), nearer);
        coverage.faults.push_back(
            fault_at(witness_of(shown, coverage),
                     hole == nullptr ? "coverage.wrong.stray" : "coverage.wrong.hole",
                     {Skill::shape, Skill::centres, Skill::inside, Skill::samples, Skill::seams}));
        return coverage;
    }
    coverage.has_shapes = true;
    // A few pixels that are wrong for another reason should not hide where a lone sample is.
    coverage.pattern =
        find_pattern(survey.edges, coverage.is_supersampled ? 0 : survey.edges.size() / 100);
    (coverage.is_supersampled ? judge_many_samples : judge_single_samples)(survey, coverage);
    judge_box(survey, coverage);
    return coverage;
}

}  // namespace rasterlab::assignment2
