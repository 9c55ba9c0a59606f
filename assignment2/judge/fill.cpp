#include "assignment2/judge/fill.hpp"

#include <algorithm>
#include <cmath>

#include "assignment2/judge/stages.hpp"

namespace rasterlab::assignment2 {
namespace {

bool has_fault(const Faults& faults, const std::string& id) {
    return std::ranges::any_of(faults, [&](const Fault& fault) { return fault.finding.id == id; });
}

/// For a drawing that has two probes in each tile.
Drawing with_layers(Drawing drawing, const Painter& paint, const Coverage& coverage) {
    for (size_t layer = 0; layer < 2 && !coverage.is_predictable; ++layer) {
        Probes alone;
        for (size_t i = layer; i < drawing.probes.size(); i += 2) {
            alone.push_back(drawing.probes[i]);
        }
        drawing.layers.push_back(paint(sheet_of(alone)).picture);
    }
    return drawing;
}

void judge_bonus(const Painter& paint, const ProbeSet& probes, const Drawing& alone,
                 const Drawing& overlapping, bool is_depth_right, FillVerdict& verdict) {
    const Coverage& coverage = verdict.coverage;
    const auto add = [&](const std::optional<Fault>& fault) {
        if (fault) {
            add_fault(verdict.faults, *fault);
        }
        return fault.has_value();
    };
    const Drawn meeting = paint(sheet_of(probes.meeting));
    const bool has_seam =
        meeting.has_picture() &&
        add(judge_seams(overlapping,
                        with_layers({probes.meeting, meeting.picture}, paint, coverage), coverage));
    if (!has_seam && is_depth_right && !has_fault(verdict.faults, "supersampling.wrong_samples")) {
        add(judge_mixing(overlapping, coverage));
    }
    Sheet again = sheet_of(alone.probes);
    again.is_second_frame = true;
    if (const Drawn second = paint(again); second.has_picture()) {
        add(judge_clearing(alone, {alone.probes, second.picture}, coverage));
    }
}

/// Whether a pixel is lit that is far from every probe.
bool has_strays(const Probes& probes, const Picture& picture) {
    for (int i = 0; i < picture.width * picture.height; ++i) {
        const Pixel pixel{i % picture.width, i / picture.width};
        if (picture.is_lit(pixel) && std::ranges::all_of(probes, [&](const Probe& probe) {
                return probe.clearance(pixel.centre()) < -kTileSide / 2.0;
            })) {
            return true;
        }
    }
    return false;
}

/// Whether the bottom half of a sheet comes out otherwise on a canvas that is only that half.
bool needs_square(const Painter& paint, const Probes& probes) {
    const Picture square = paint(sheet_of(probes)).picture;
    Sheet half = sheet_of({probes[0], probes[1]});
    half.height = kTileSide;
    const Drawn drawn = paint(half);
    for (int i = 0; drawn.has_picture() && i < kSheetSide * kTileSide; ++i) {
        const Pixel pixel{i % kSheetSide, i / kSheetSide};
        const double clearance = probes[pixel.x / kTileSide].clearance(pixel.centre());
        if (std::abs(clearance) >= kDeep && drawn.picture.is_lit(pixel) != square.is_lit(pixel)) {
            return true;
        }
    }
    return !drawn.end.failure.empty();
}

/// An inside test may accept points behind a corner. Only an obtuse corner has those in its box.
std::optional<Fault> judge_obtuse(const Drawing& drawing, const Coverage& coverage) {
    for (size_t tile = 0; tile < drawing.probes.size(); ++tile) {
        for (const Pixel pixel : pixels_of_tile(tile)) {
            if (drawing.picture.is_lit(pixel) &&
                drawing.probes[tile].clearance(pixel.centre()) < -kSmear) {
                return fault_at(coverage.witness(drawing, pixel), "coverage.wrong.obtuse",
                                {Skill::inside});
            }
        }
    }
    return std::nullopt;
}

FillVerdict judge_as_drawn(const Painter& paint, const ProbeSet& probes) {
    FillVerdict verdict;
    std::vector<Drawing> drawings;
    for (const Probes& some :
         {probes.alone[0], probes.alone[1], probes.overlapping, probes.hidden, probes.obtuse}) {
        const Drawn drawn = paint(sheet_of(some));
        verdict.printed = drawings.empty() ? drawn.end.printed : verdict.printed;
        if (!drawn.has_picture()) {
            verdict.faults = {fault_of_run("coverage", kFillFunction, drawn.end, drawing_skills())};
            verdict.is_partial = true;
            return verdict;
        }
        drawings.push_back({some, drawn.picture});
    }
    verdict.coverage = judge_coverage({drawings[0], drawings[1]});
    const Drawing overlapping = with_layers(drawings[2], paint, verdict.coverage);
    verdict.faults = verdict.coverage.faults;
    const std::optional<Faults> depth = judge_depth(overlapping, drawings[3], verdict.coverage);
    if (!depth) {
        Fault& fault = verdict.faults.front();
        fault.spoils.insert(fault.spoils.end(),
                            {Skill::nearer, Skill::crossing, Skill::samples, Skill::seams});
        if (fault.symptom != "coverage.nothing_drawn") {
            fault.finding.measured = fault.finding.measured + tell("coverage.blocks");
        }
        verdict.is_partial = true;
        return verdict;
    }
    append(verdict.faults, *depth);
    // Those triangles are larger than the lone ones.
    const auto is_optional = [](const Fault& fault) {
        return fault.finding.id == "supersampling.missing";
    };
    if (const std::optional<Pixel> hole = hole_in(drawings[3]);
        hole && std::ranges::all_of(verdict.faults, is_optional)) {
        verdict.faults.push_back(fault_at(verdict.coverage.witness(drawings[3], *hole),
                                          "coverage.wrong.hole", {Skill::shape}));
    }
    if (const std::optional<Fault> stray = judge_obtuse(drawings[4], verdict.coverage);
        stray && verdict.coverage.has_shapes && !verdict.coverage.has_wide_pattern()) {
        // With the samples in place, a few odd pixels at the edges are that same mistake.
        const std::optional<Pattern>& pattern = verdict.coverage.pattern;
        std::erase_if(verdict.faults, [&](const Fault& fault) {
            return pattern && pattern->is_right() && fault.spoils == std::vector{Skill::centres};
        });
        add_fault(verdict.faults, *stray);
    }
    if (verdict.coverage.is_supersampled) {
        judge_bonus(paint, probes, drawings[0], overlapping, depth->empty(), verdict);
    }
    return verdict;
}

Painter followed_by(const Painter& paint, const std::function<Picture(const Picture&)>& change) {
    return [=](const Sheet& sheet) {
        Drawn drawn = paint(sheet);
        drawn.picture = change(drawn.picture);
        return drawn;
    };
}

/// Samples may be averaged as light is, and the mean brought back to a screen's scale.
Picture without_gamma(const Picture& picture) {
    constexpr Rgb kFull = {kOrange[0], kOrange[1], kBlue[2]};
    Picture linear = picture;
    for (Rgb& colour : linear.colours) {
        for (size_t i = 0; i < 3; ++i) {
            colour[i] = kFull[i] * std::pow(colour[i] / kFull[i], 2.2F);
        }
    }
    return linear;
}

/// As when colours are taken to run from 0 to 1.
bool is_faint(const Picture& picture) {
    float brightest = 0;
    for (const Rgb& colour : picture.colours) {
        brightest = std::max(brightest, std::ranges::max(colour));
    }
    return brightest > 0.5F && brightest <= 1;
}

Picture brightened(Picture picture) {
    for (Rgb& colour : picture.colours) {
        for (float& channel : colour) {
            channel = std::min(255.0F, 255 * channel);
        }
    }
    return picture;
}

Pixel middle_of_landmark() {
    return {static_cast<int>(kLandmark.x), static_cast<int>(kLandmark.y)};
}

FillVerdict judge_visible(const Painter& paint, const ProbeSet& probes) {
    const Drawing landmark{probes.landmark, paint(sheet_of(probes.landmark)).picture};
    const Placement placement = placement_of(landmark.picture);
    const Painter in_place =
        followed_by(paint, [=](const Picture& one) { return put_back(one, placement); });
    FillVerdict verdict = judge_as_drawn(in_place, probes);
    if (verdict.coverage.is_supersampled && !verdict.coverage.pattern) {
        const FillVerdict linear = judge_as_drawn(followed_by(in_place, without_gamma), probes);
        verdict = linear.coverage.pattern ? linear : verdict;
    }
    verdict.placement = placement;
    if (placement != Placement::right) {
        Mistake mistake = "coverage.misplaced.flipped";
        if (placement == Placement::half_a_row) {
            mistake = "coverage.misplaced.shifted";
        } else if (placement == Placement::transposed) {
            mistake = "coverage.misplaced.transposed";
        }
        verdict.faults.insert(verdict.faults.begin(),
                              fault_at(verdict.coverage.witness(landmark, middle_of_landmark()),
                                       mistake, {Skill::scene}));
    }
    return verdict;
}

}  // namespace

FillVerdict judge_fill(const Painter& paint, const ProbeSet& probes) {
    const Drawing landmark{probes.landmark, paint(sheet_of(probes.landmark)).picture};
    if (!is_faint(landmark.picture)) {
        return judge_visible(paint, probes);
    }
    FillVerdict verdict = judge_visible(followed_by(paint, brightened), probes);
    verdict.is_faint = true;
    Faults faults = {fault_at(verdict.coverage.witness(landmark, middle_of_landmark()),
                              "coverage.wrong_colour.faint", {Skill::shape, Skill::scene})};
    for (const Fault& fault : verdict.faults) {
        add_fault(faults, fault);
    }
    verdict.faults = faults;
    return verdict;
}

bool allows_remarks(const FillVerdict& verdict) {
    return !verdict.is_partial && !verdict.is_faint && !verdict.coverage.has_strays &&
           verdict.placement == Placement::right;
}

std::vector<Note> remarks_on_fill(const Painter& scored_paint, const ProbeSet& probes,
                                  const FillVerdict& verdict) {
    if (!allows_remarks(verdict)) {
        return {};
    }
    const Painter paint = [&](Sheet sheet) {
        sheet.is_scored = false;
        return scored_paint(sheet);
    };
    std::vector<Note> notes;
    const auto note_if = [&](bool holds, const std::string& id, const Text& text) {
        if (holds) {
            notes.push_back({id, text});
        }
    };
    if (const Picture meeting = paint(sheet_of(probes.meeting)).picture; !meeting.colours.empty()) {
        // The second tile's shared edge is its diagonal.
        const auto is_gap = [&](Pixel pixel) {
            const Rgb colour = meeting.at(pixel);
            return pixel.x - kTileSide == pixel.y && std::abs(pixel.y - kTileSide / 2) < 5 &&
                   colour[1] < 0.55 * meeting.at({pixel.x + 3, pixel.y})[1];
        };
        const auto is_lit = [&](Pixel pixel) { return meeting.is_lit(pixel); };
        // A dark seam darkens that edge whether or not a sample is lost on it.
        note_if(!has_fault(verdict.faults, "supersampling.dark_seam") &&
                    verdict.coverage.has_shapes && std::ranges::any_of(pixels_of_tile(1), is_gap),
                "gaps_on_shared_edges", tell("note.gaps_on_shared_edges"));
        note_if(std::ranges::none_of(pixels_of_tile(2), is_lit), "clockwise_fails",
                tell("note.clockwise_fails"));
    }
    const Drawn off_screen = paint(sheet_of(probes.off_screen));
    if (!off_screen.end.failure.empty()) {
        notes.push_back({"off_screen_fails", tell("note.off_screen_fails.stops")});
    } else {
        note_if(has_strays(probes.off_screen, off_screen.picture), "off_screen_fails",
                tell("note.off_screen_fails"));
    }
    note_if(needs_square(paint, probes.alone[0]), "not_square_fails",
            tell("note.not_square_fails"));
    return notes;
}

}  // namespace rasterlab::assignment2
