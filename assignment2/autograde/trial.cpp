#include "assignment2/autograde/trial.hpp"

#include <algorithm>
#include <cmath>

#include "assignment2/autograde/examine.hpp"
#include "assignment2/autograde/functions.hpp"

namespace rasterlab::assignment2 {
namespace {

/// A full-size picture takes about so many times as long as a small one.
constexpr int kCostOfFullSize = 8;

/// One for each of the spot's patterns.
std::vector<Picture> due_pictures(const Spot& spot) {
    std::vector<Picture> pictures;
    for (const Pattern& pattern : spot.patterns) {
        Picture& due = pictures.emplace_back(Picture{kSheetSide, kSheetSide});
        for (int i = 0; i < kSheetSide * kSheetSide; ++i) {
            due.colours.push_back(
                due_colour(spot.probes, {i % kSheetSide, i / kSheetSide}, pattern));
        }
    }
    return pictures;
}

Miss miss_of(const Picture& picture, const std::vector<Picture>& dues, Pixel witness) {
    Miss least{INFINITY, INFINITY};
    for (const Picture& due : dues) {
        // In whole hundredths, so that rounding is no gain.
        const auto error_at = [&](Pixel pixel) {
            const Rgb own = picture.at(pixel);
            const Rgb right = due.at(pixel);
            return std::round(100.0 * (std::abs(own[0] - right[0]) + std::abs(own[2] - right[2])) /
                              kOrange[0]);
        };
        double total = 0;
        for (int i = 0; i < kSheetSide * kSheetSide; ++i) {
            total += error_at({i % kSheetSide, i / kSheetSide});
        }
        least = {std::min(least.total, total), std::min(least.at_witness, error_at(witness))};
    }
    return least;
}

std::optional<Miss> gauge(const Judged& judged, const std::string& finding,
                          std::vector<Picture>& dues) {
    const auto& [work, assessment] = judged;
    const Fault& fault = *first_where(assessment.faults,
                                      [&](const Fault& one) { return one.finding.id == finding; });
    if (!fault.spot) {
        return std::nullopt;
    }
    if (dues.empty()) {
        dues = due_pictures(*fault.spot);
    }
    const bool is_of_bonus = work.paint_bonus && fault.finding.function == kBonusFunction;
    Sheet sheet = sheet_of(fault.spot->probes);
    sheet.is_second_frame = finding == "supersampling.not_cleared";
    const Drawn drawn = (is_of_bonus ? work.paint_bonus : work.paint)(sheet);
    const bool is_put_back = !is_of_bonus && finding != "coverage.misplaced";
    Miss miss = !drawn.has_picture()
                    ? Miss{INFINITY, INFINITY}
                    : miss_of(put_back(drawn.picture,
                                       is_put_back ? assessment.fill.placement : Placement::right),
                              dues, fault.spot->pixel);
    miss.cost = drawn.end.timed_out ? 200 : work.way && work.way->keeps_size ? kCostOfFullSize : 1;
    return miss;
}

}  // namespace

std::vector<repair::Measured> measured_in(const Judged& judged, const Traits& traits) {
    repair::Measured projection =
        measured_of(matrices::Function::projection, judged.assessment.projection);
    repair::Measured fill{kFillFunction, {}, {}};
    for (const Fault& fault : judged.assessment.faults) {
        const bool is_unwritten =
            fault.symptom == "supersampling.missing" && !traits.mentions_bonus;
        if (fault.finding.function == kProjectionFunction) {
            projection.symptoms[fault.finding.id] = fault.symptom;
        } else if (!is_unwritten && !traits.is_untouched) {
            fill.symptoms[fault.finding.id] = fault.symptom;
        }
    }
    projection.is_sought = !projection.symptoms.empty() && !projection.results.empty();
    fill.is_sought = !fill.symptoms.empty();
    fill.settings["allows_remarks"] = allows_remarks(judged.assessment.fill) ? 1 : 0;
    if (const std::optional<Way>& way = judged.work.way) {
        fill.settings.insert({{"has_file_argument", way->has_file_argument ? 1 : 0},
                              {"picture", way->picture},
                              {"keeps_size", way->keeps_size ? 1 : 0}});
    }
    return {projection, fill};
}

Trial try_guesses(const Runner& runner, const Evidence& before, std::uint32_t seed) {
    // A gauge draws through the same work, with only the switches changed.
    const auto current = std::make_shared<Caller>(remembering(confined_caller(runner)));
    const Caller call = [current](const std::string& name, const std::vector<Call>& calls) {
        return (*current)(name, calls);
    };
    std::vector<Work> works;
    const repair::Measured& fill = before.measured.at(1);
    if (const std::map<std::string, int>& settings = fill.settings; settings.contains("picture")) {
        const Way way{settings.at("has_file_argument") != 0, settings.at("picture"),
                      settings.at("keeps_size") != 0};
        works = works_of(call, observe_setup(main_of(call), way), seed);
    } else {
        works = {work_in_handout(call)};
    }
    const std::vector<Judged> judged = best_first(works, seed);
    if (judged.empty()) {
        Evidence lost = before;
        lost.status = Status::rejected;
        return {lost};
    }
    Trial trial{judged[0].assessment.evidence};
    for (const Fault& fault : judged[0].assessment.faults) {
        if (fault.symptom != "supersampling.missing" || fill.symptoms.contains(fault.symptom)) {
            trial.symptoms[fault.finding.id] = fault.symptom;
        }
    }
    // A remark that could not be measured before is not the guesses' doing.
    if (fill.settings.at("allows_remarks") != 0) {
        for (const Note& note : judged[0].assessment.remarks) {
            trial.remarks.push_back(note.id);
        }
    }
    trial.gauge = [current, best = judged[0], dues = std::map<std::string, std::vector<Picture>>()](
                      const Runner& other, const std::string& finding) mutable {
        *current = remembering(confined_caller(other));
        return gauge(best, finding, dues[finding]);
    };
    return trial;
}

}  // namespace rasterlab::assignment2
