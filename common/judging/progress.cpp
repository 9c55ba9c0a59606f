#include "common/judging/progress.hpp"

#include <algorithm>

#include "common/support/strings.hpp"

namespace rasterlab {
namespace {

constexpr std::string_view kMemoryHeading = "format 1\n";

/// A cause may lie in one function and show in another's results. It goes where it shows.
std::string function_of(const Section& section, const Evidence& evidence) {
    const Finding* shown = first_where(evidence.findings, [&](const Finding& finding) {
        return has(section.findings, &finding) ||
               (section.cause != nullptr && has(section.cause->explains, finding.id));
    });
    return shown != nullptr ? shown->function : section.cause->function;
}

StepState state_of(const StepProgress& progress, const Result& result) {
    StepState state = StepState::done;
    for (const ItemScore& score : result.items) {
        if (!progress.step.is_judged_alone && has(progress.step.items, score.item.id) &&
            !score.lost_to.empty()) {
            state = StepState::waiting;
        }
    }
    for (const Finding& finding : result.evidence.findings) {
        if (state == StepState::done && has(finding.also_in, progress.step.function) &&
            !result.waived.contains(finding.id)) {
            state = StepState::waiting;
        }
        if (progress.step.is_about(finding.function) && !result.waived.contains(finding.id)) {
            state = finding.is_to_do ? StepState::to_do : StepState::wrong;
        }
    }
    return state;
}

std::string memory_line(const Finding& finding) {
    return join({finding.id, finding.function, finding.is_to_do ? "to_do" : "wrong"}, " ");
}

}  // namespace

std::vector<StepProgress> progress_of(const Result& result) {
    std::vector<StepProgress> progress;
    for (const Step& step : result.steps) {
        // A course without the bonus has none of that step's items.
        if (const ItemScore* score = first_where(
                result.items, [&](const ItemScore& one) { return has(step.items, one.item.id); })) {
            progress.push_back({step, score->item.is_bonus});
        }
    }
    for (const Section& section : sections_of(result.evidence)) {
        const std::string function = function_of(section, result.evidence);
        auto own = std::ranges::find_if(
            progress, [&](const StepProgress& one) { return one.step.is_about(function); });
        if (own == progress.end()) {
            progress.push_back({{function, function, {}, {}}});
            own = std::prev(progress.end());
        }
        own->sections.push_back(section);
    }
    for (StepProgress& one : progress) {
        one.state = state_of(one, result);
    }
    return progress;
}

const StepProgress* current_step(const std::vector<StepProgress>& progress) {
    const StepProgress* current = nullptr;
    for (const StepProgress& one : progress) {
        const bool is_open = one.state == StepState::to_do || one.state == StepState::wrong;
        if (is_open && (current == nullptr || (current->is_bonus && !one.is_bonus))) {
            current = &one;
        }
    }
    return current;
}

Text state_text(const StepProgress& progress) {
    const std::vector<Text> names = {say("step.done"), say("step.to_do"), say("step.wrong"),
                                     say("step.waiting")};
    return names.at(static_cast<size_t>(progress.state)) +
           (progress.is_bonus ? say("step.bonus") : Text());
}

std::string memory_of(const Result& result) {
    std::string memory(kMemoryHeading);
    for (const Finding& finding : result.evidence.findings) {
        memory += memory_line(finding) + "\n";
    }
    return memory;
}

std::vector<Text> fixed_since(const std::string& memory, const Result& result) {
    std::vector<Text> fixed;
    const Strings before = memory.starts_with(kMemoryHeading) ? split(memory, '\n') : Strings();
    const std::vector<Finding>& now = result.evidence.findings;
    for (const StepProgress& one : progress_of(result)) {
        // A new finding may hide those of its own step, and of any later one.
        if (first_where(now, [&](const Finding& finding) {
                return one.step.is_about(finding.function) && !has(before, memory_line(finding));
            }) != nullptr) {
            break;
        }
        for (const std::string& line : before) {
            const Strings words = split(line, ' ');
            if (words.size() == 3 && one.step.is_about(words[1]) &&
                one.state != StepState::waiting && !has(now, words[0], &Finding::id)) {
                fixed.push_back(words[2] == "to_do"
                                    ? one.step.title
                                    : finding_title(words[0], result.finding_words));
            }
        }
    }
    return fixed;
}

}  // namespace rasterlab
