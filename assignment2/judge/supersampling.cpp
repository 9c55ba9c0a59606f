#include "assignment2/judge/stages.hpp"

#include <algorithm>
#include <cmath>

namespace rasterlab::assignment2 {
namespace {

/// Those of a tile that an edge crosses, but that its two probes together cover with room to spare.
std::vector<Pixel> seam_of(const Drawing& drawing, size_t tile) {
    const Probe& one = drawing.probes[2 * tile];
    const Probe& other = drawing.probes[2 * tile + 1];
    std::vector<Pixel> seam = pixels_of_tile(tile);
    std::erase_if(seam, [&](Pixel pixel) {
        const Point centre = pixel.centre();
        const std::vector<Point> around = Pattern{5, kDeep / 2}.samples_of(pixel);
        const double to_edge =
            std::min(std::abs(one.clearance(centre)), std::abs(other.clearance(centre)));
        const auto is_uncovered = [&](Point point) {
            return one.clearance(point) < 0 && other.clearance(point) < 0;
        };
        return to_edge > kDeep || std::ranges::any_of(around, is_uncovered);
    });
    return seam;
}

/// A sample that is on a shared edge may be left to neither triangle, which is no seam.
bool is_clear_of_edges(const Drawing& drawing, Pixel pixel, const Pattern& pattern) {
    return std::ranges::all_of(drawing.probes, [&](const Probe& probe) {
        return due_share(probe, pixel, pattern).has_value();
    });
}

/// Whether the two probes, as the student draws each alone, have enough to leave no black. Unless
/// they only meet, their shares may be the same samples.
bool can_fill(const Drawing& drawing, Pixel pixel, const Coverage& coverage, bool only_meet) {
    if (drawing.layers.empty()) {
        return true;
    }
    const double one = coverage.fullness(drawing.layers[0], pixel);
    const double other = coverage.fullness(drawing.layers[1], pixel);
    return (only_meet ? one + other : std::max(one, other)) > 0.97;
}

bool is_drawn_right_alone(const Drawing& drawing, size_t tile, Pixel pixel,
                          const Coverage& coverage) {
    for (size_t layer = 0; layer < drawing.layers.size(); ++layer) {
        const Reading alone{&drawing, &drawing.probes[2 * tile + layer], pixel,
                            coverage.fullness(drawing.layers[layer], pixel)};
        if (alone.disagrees_with(coverage.due_pattern())) {
            return false;
        }
    }
    return true;
}

}  // namespace

std::optional<Fault> judge_seams(const Drawing& overlapping, const Drawing& meeting,
                                 const Coverage& coverage) {
    for (const auto& [drawing, tile] :
         {std::pair(&overlapping, 0), std::pair(&overlapping, 1), std::pair(&meeting, 0)}) {
        double darkest = 0.97;
        std::vector<Pixel> dark;
        for (const Pixel pixel : seam_of(*drawing, tile)) {
            const double full = coverage.fullness(drawing->picture, pixel);
            if (full < 0.97 && can_fill(*drawing, pixel, coverage, drawing == &meeting) &&
                is_clear_of_edges(*drawing, pixel, coverage.pattern.value_or(kQuarters))) {
                dark.insert(full < darkest ? dark.begin() : dark.end(), pixel);
                darkest = std::min(darkest, full);
            }
        }
        // Samples whose places we do not know may fall on the edge now and then.
        if (dark.size() > (coverage.pattern || !drawing->layers.empty() ? 0 : 2)) {
            return fault_at(coverage.witness(*drawing, dark.front()), "supersampling.dark_seam",
                            {Skill::seams});
        }
    }
    return std::nullopt;
}

std::optional<Fault> judge_mixing(const Drawing& overlapping, const Coverage& coverage) {
    for (size_t tile = 0; tile < 2; ++tile) {
        for (const Pixel pixel : seam_of(overlapping, tile)) {
            const Pattern pattern = coverage.due_pattern();
            const double due = due_colour(overlapping.probes, pixel, pattern)[0] / kOrange[0];
            const double share =
                overlapping.picture.at(pixel)[0] / (kOrange[0] * coverage.strength);
            const double allowed = coverage.pattern ? 0.03 : 0.8;
            if (is_clear_of_edges(overlapping, pixel, pattern) &&
                is_drawn_right_alone(overlapping, tile, pixel, coverage) &&
                (std::abs(share - due) > allowed ||
                 coverage.fullness(overlapping.picture, pixel) > 1.03)) {
                return fault_at(coverage.witness(overlapping, pixel),
                                "supersampling.wrong_samples.mixed", {Skill::samples});
            }
        }
    }
    return std::nullopt;
}

std::optional<Fault> judge_clearing(const Drawing& first, const Drawing& second,
                                    const Coverage& coverage) {
    for (size_t tile = 0; tile < 4; ++tile) {
        for (const Pixel pixel : pixels_of_tile(tile)) {
            // Samples that are drawn at random may differ wherever an edge crosses the pixel.
            const bool is_settled =
                coverage.pattern || std::abs(first.probes[tile].clearance(pixel.centre())) > 0.75;
            if (is_settled &&
                std::abs(first.picture.at(pixel)[0] - second.picture.at(pixel)[0]) > 8) {
                return fault_at(coverage.witness(second, pixel), "supersampling.not_cleared",
                                {Skill::samples});
            }
        }
    }
    return std::nullopt;
}

}  // namespace rasterlab::assignment2
