#include "assignment2/judge/coverage.hpp"

#include <algorithm>
#include <cmath>

#include "assignment2/judge/describe.hpp"
#include "common/support/strings.hpp"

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
    /// All that are within that rectangle, and those of them that are near a probe's corner.
    Readings boxed;
    Readings corners;
};

bool is_lit(const Reading& reading) {
    return reading.drawing->picture.is_lit(reading.pixel);
}

/// The rectangle around the pixels that were drawn. It is empty if none was.
struct DrawnBox {
    Pixel low = {kSheetSide, kSheetSide};
    Pixel high = {-1, -1};

    /// The sides that the pixel lies beyond, in the order of `Survey::beyond`.
    std::vector<size_t> sides_passed_by(Pixel pixel) const {
        const std::array is_past = {pixel.x < low.x, high.x < pixel.x, pixel.y < low.y,
                                    high.y < pixel.y};
        const bool is_empty = high.x < 0;
        std::vector<size_t> sides;
        for (size_t side = 0; side < is_past.size() && !is_empty; ++side) {
            if (is_past[side]) {
                sides.push_back(side);
            }
        }
        return sides;
    }
};

Readings& place_for(const Reading& reading, const DrawnBox& box, Survey& survey) {
    const double clearance = reading.clearance();
    const std::vector<size_t> sides = box.sides_passed_by(reading.pixel);
    const bool is_smear = clearance > -kSmear && reading.is_blended();
    const bool is_well_outside = clearance <= -kDeep && !is_smear;
    // Past two sides at once, it cannot tell which of them is short.
    if (is_well_outside || sides.size() > 1) {
        return survey.outer;
    }
    if (sides.size() == 1) {
        return survey.beyond[sides[0]];
    }
    return clearance >= kDeep ? survey.inner : survey.edges;
}

void survey_tile(const Drawing& drawing, size_t tile, Survey& survey) {
    const std::vector<Pixel> pixels = pixels_of_tile(tile);
    const std::array<Point, 3> corners = drawing.probes[tile].shape().corners;
    DrawnBox box;
    for (const Pixel pixel : pixels) {
        if (drawing.picture.is_lit(pixel)) {
            box.low = {std::min(box.low.x, pixel.x), std::min(box.low.y, pixel.y)};
            box.high = {std::max(box.high.x, pixel.x), std::max(box.high.y, pixel.y)};
        }
    }
    for (const Pixel pixel : pixels) {
        const Reading reading{&drawing, &drawing.probes[tile], pixel,
                              drawing.picture.at(pixel)[0] / kOrange[0]};
        place_for(reading, box, survey).push_back(reading);
        if (reading.clearance() >= kDeep) {
            survey.deep.push_back(reading);
        }
        if (box.sides_passed_by(pixel).empty()) {
            survey.boxed.push_back(reading);
            if (std::ranges::any_of(corners, [&](Point corner) {
                    return std::hypot(corner.x - pixel.centre().x, corner.y - pixel.centre().y) < 3;
                })) {
                survey.corners.push_back(reading);
            }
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
    const auto brightest = std::ranges::max_element(survey.inner, {}, &Reading::share);
    if (brightest == survey.inner.end() || !is_lit(*brightest)) {
        return;
    }
    const Rgb colour = brightest->drawing->picture.at(brightest->pixel);
    coverage.has_colours = brightest->share > 0.05 && colour[2] < 3 &&
                           std::abs(colour[1] - brightest->share * kOrange[1]) < 3;
    coverage.strength = brightest->share;
    const double full = colour[0] + colour[1] + colour[2];
    for (Readings* readings : {&survey.inner, &survey.edges, &survey.boxed, &survey.corners}) {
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
    return *std::ranges::max_element(
        edges, [&](const Reading& a, const Reading& b) { return plainness(a) < plainness(b); });
}

Text describe_samples(const Pattern& pattern) {
    Strings samples;
    for (const Point sample : pattern.samples_of({0, 0})) {
        samples.push_back(describe_point(sample));
    }
    return pattern.side > 2 ? samples.front() + " ... " + samples.back() : join(samples, ", ");
}

void judge_single_samples(const Survey& survey, Coverage& coverage) {
    const std::optional<Pattern>& pattern = coverage.pattern;
    if (!pattern || !pattern->is_right()) {
        const Witness witness = witness_of(plainest_against(survey.edges, kCentres), coverage);
        Mistake mistake = "coverage.wrong.edges";
        if (pattern) {
            const bool is_corner =
                std::abs(pattern->shift.x) == 0.5 && std::abs(pattern->shift.y) == 0.5;
            mistake =
                is_corner ? Mistake("coverage.corner_sampling") : Mistake("coverage.wrong.shifted");
        }
        coverage.faults.push_back(fault_at(witness, mistake, {Skill::centres},
                                           {pattern ? describe_samples(*pattern) : Text()}));
    }
    const Reading* odd = first_where(
        survey.edges, [&](const Reading& one) { return pattern && one.disagrees_with(*pattern); });
    if (odd != nullptr) {
        add_fault(coverage.faults,
                  fault_at(witness_of(*odd, coverage), "coverage.wrong.few", {Skill::centres}));
    }
}

Fault lack_of_supersampling(const Survey& survey, const Coverage& coverage) {
    // A pixel that only supersampling would change, whichever single sample is taken.
    const Reading* stepped = first_where(survey.edges, [](const Reading& one) {
        return due_share(*one.probe, one.pixel, kQuarters) == 0.5;
    });
    const Reading& shown = stepped != nullptr ? *stepped : survey.edges.front();
    return fault_at({*shown.drawing, shown.pixel, coverage.pattern, kQuarters},
                    "supersampling.missing", {Skill::samples, Skill::seams});
}

void judge_many_samples(const Survey& survey, Coverage& coverage) {
    const std::optional<Pattern>& pattern = coverage.pattern;
    if (const Reading* dim = first_where(survey.inner, std::mem_fn(&Reading::is_blended));
        dim != nullptr && !coverage.has_wide_pattern()) {
        add_fault(coverage.faults, fault_at(witness_of(*dim, coverage),
                                            "supersampling.wrong_samples.dim", {Skill::samples}));
        return;
    }
    if (const Reading* odd = pattern ? nullptr : off_by_a_hair(survey.edges)) {
        coverage.pattern = kQuarters;
        coverage.faults.push_back(
            fault_at(witness_of(*odd, coverage), "coverage.wrong.few", {Skill::centres}));
        return;
    }
    const bool is_right = pattern ? pattern->is_right() : is_fair_sampling(survey.edges);
    if (is_right) {
        return;
    }
    const Witness witness = witness_of(plainest_against(survey.edges, kQuarters), coverage);
    add_fault(coverage.faults,
              pattern ? fault_at(witness, "supersampling.wrong_samples.placed", {Skill::samples},
                                 {describe_samples(*pattern)})
                      : fault_at(witness, "supersampling.wrong_samples.edges", {Skill::samples}));
}

/// Whether a pixel beyond the drawn rectangle should have been drawn, for the sake of that skill.
bool is_lost_to_box(const Reading& reading, const Coverage& coverage, Skill skill) {
    const std::optional<Pattern>& pattern = coverage.pattern;
    if (!pattern) {
        // Its corner too, since code that tests there loses the pixel whatever its box.
        const Point corner = {1.0 * reading.pixel.x, 1.0 * reading.pixel.y};
        const double margin = coverage.is_supersampled ? 0.35 : 1.5;
        return std::min(reading.clearance(), reading.probe->clearance(corner)) > margin;
    }
    const bool has_sample_inside =
        due_share(*reading.probe, reading.pixel, *pattern).value_or(0) > 0;
    const bool has_centre_inside = reading.clearance() > 0.02;
    const bool any_sample_counts = skill == Skill::samples && pattern->is_right();
    return has_sample_inside && (has_centre_inside || any_sample_counts);
}

/// A box that would do for centres, and loses only other samples, costs only the bonus.
/// With odd edges, a missing tip says nothing: most of a row or column must be missing.
std::optional<Fault> judge_box(const Survey& survey, const Coverage& coverage, bool has_odd_edges) {
    const std::array side_names = {tell("left"), tell("right"), tell("bottom"), tell("top")};
    for (const Skill skill : {Skill::box, Skill::samples}) {
        std::optional<Reading> shown;
        Text sides;
        for (size_t side = 0; side < side_names.size(); ++side) {
            Readings lost = survey.beyond[side];
            std::erase_if(
                lost, [&](const Reading& one) { return !is_lost_to_box(one, coverage, skill); });
            if (std::ranges::none_of(lost, [&](const Reading& one) {
                    return !has_odd_edges ||
                           std::ranges::count(lost, one.probe, &Reading::probe) > 8;
                })) {
                continue;
            }
            sides = sides.empty() ? side_names[side] : say("list.comma", {sides, side_names[side]});
            shown = lost[lost.size() / 2];
        }
        if (shown) {
            return fault_at(witness_of(*shown, coverage), "coverage.box_too_small", {skill},
                            {sides});
        }
    }
    return std::nullopt;
}

/// Wherever samples are taken, they treat all of an edge alike. An inside test need not. A blur
/// also takes more from a corner than from an edge, but leaves none of it black.
bool lacks_corners(const Survey& survey) {
    const auto is_lost = [](const Reading& one) {
        const Point corner = {1.0 * one.pixel.x, 1.0 * one.pixel.y};
        return !is_lit(one) && one.clearance() > 0 && one.probe->clearance(corner) > 0;
    };
    return missing_share(survey.corners) > missing_share(survey.edges) + 0.15 &&
           std::ranges::any_of(survey.corners, is_lost);
}

/// Of the pixels that are lit well outside their probe, the one that is nearest to it.
const Reading& nearest_stray(const Survey& survey) {
    const auto nearness = [](const Reading& one) { return is_lit(one) ? one.clearance() : -1e9; };
    return *std::ranges::max_element(survey.outer, {}, nearness);
}

}  // namespace

std::vector<Skill> drawing_skills() {
    return {Skill::shape,    Skill::centres, Skill::box,     Skill::inside, Skill::nearer,
            Skill::crossing, Skill::scene,   Skill::samples, Skill::seams};
}

Pattern Coverage::due_pattern() const {
    if (pattern && pattern->is_right()) {
        return *pattern;
    }
    return is_supersampled ? kQuarters : kCentres;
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
    if (stray == nullptr && hole == nullptr) {
        // A few pixels that are wrong for another reason should not hide where a lone sample is.
        coverage.pattern =
            find_pattern(survey.edges, coverage.is_supersampled ? 0 : survey.edges.size() / 100);
    }
    if (!coverage.pattern && coverage.is_supersampled) {
        coverage.pattern = find_wide_pattern(survey.boxed);
    }
    if (!coverage.pattern && (stray != nullptr || hole != nullptr)) {
        const std::vector spoils = {Skill::shape, Skill::centres, Skill::inside, Skill::samples,
                                    Skill::seams};
        coverage.has_strays = stray != nullptr;
        // With the shape wrong too, the colour is no mistake of its own.
        coverage.faults.clear();
        coverage.faults.push_back(
            hole != nullptr ? fault_at(witness_of(*hole, coverage), "coverage.wrong.hole", spoils)
                            : fault_at(witness_of(nearest_stray(survey), coverage),
                                       "coverage.wrong.stray", spoils));
        return coverage;
    }
    coverage.has_shapes = true;
    if (!coverage.pattern && lacks_corners(survey)) {
        const Reading shown = plainest_against(survey.corners, coverage.due_pattern());
        coverage.faults.push_back(
            fault_at(witness_of(shown, coverage), "coverage.wrong.corners", {Skill::inside}));
    } else if (coverage.is_supersampled && coverage.has_colours) {
        judge_many_samples(survey, coverage);
    } else if (!coverage.is_supersampled) {
        judge_single_samples(survey, coverage);
    }
    if (!coverage.is_supersampled) {
        coverage.faults.push_back(lack_of_supersampling(survey, coverage));
    }
    const bool has_odd_edges = std::ranges::any_of(coverage.faults, [](const Fault& fault) {
        return is_one_of(fault.symptom,
                         {"coverage.wrong.few", "coverage.wrong.edges", "coverage.wrong.corners"});
    });
    std::optional<Fault> box = judge_box(survey, coverage, has_odd_edges);
    // No box can add pixels, so what is missing on one side has moved to the other.
    const Reading* moved = first_where(
        survey.edges, [](const Reading& one) { return one.share > 0.9 && one.clearance() < -0.6; });
    if (box && box->spoils[0] == Skill::box && moved != nullptr && coverage.is_supersampled &&
        !coverage.pattern) {
        box = fault_at(witness_of(*moved, coverage), "coverage.wrong.moved", {Skill::centres});
    }
    if (box) {
        coverage.faults.push_back(*box);
    }
    coverage.is_predictable = (coverage.pattern || coverage.faults.empty()) &&
                              !coverage.has_wide_pattern() && !has_odd_edges && !box;
    return coverage;
}

}  // namespace rasterlab::assignment2
