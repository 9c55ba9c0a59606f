#include "common/viewer/verdict_panel.hpp"

#include "common/judging/progress.hpp"
#include "common/support/strings.hpp"

namespace rasterlab {
namespace {

constexpr int kLabelRoom = 74;

Colour colour_of(Severity severity) {
    return std::vector{theme::kAccent, theme::kWarning, theme::kBad}.at(
        static_cast<size_t>(severity));
}

/// The first that keeps the step from being done.
const Finding& first_finding(const StepProgress& step, const Result& result) {
    return *first_where(result.evidence.findings, [&](const Finding& finding) {
        return step.step.is_about(finding.function) && !result.waived.contains(finding.id);
    });
}

void add_code(Panel& panel, const std::string& file, const QuotedLine& line) {
    panel.add_text(file + ":" + std::to_string(line.number), theme::kAccent);
    panel.add_text(trimmed(join(line.pieces, "")), theme::kFaint);
}

void add_finding(Panel& panel, const Finding& finding, const StepProgress& step,
                 const Result& result, bool is_brief) {
    panel.add_heading(title_of(finding, result), {}, colour_of(severity_of(finding, result)));
    if (finding.is_to_do) {
        panel.add_text(step.step.task);
        return;
    }
    for (const Cause& cause : result.evidence.causes) {
        if (has(cause.explains, finding.id) && !cause.lines.empty()) {
            add_code(panel, cause.file, cause.lines[0]);
        }
    }
    for (const FindingLine& line : lines_of(finding)) {
        if (!is_brief || line.label == say("label.measured") || line.label == say("label.due")) {
            panel.add_labelled(line.label, line.value, kLabelRoom);
        }
    }
}

Panel failure_panel(const Evidence& evidence, Language language) {
    Panel panel(language);
    panel.add_text(evidence.detail);
    panel.add_gap();
    if (evidence.first_error.file.empty()) {
        panel.add_text(particulars(evidence), theme::kFaint);
    } else {
        add_code(panel, evidence.first_error.file, evidence.first_error.line);
        panel.add_text(evidence.first_error.words, theme::kBad);
    }
    return panel;
}

}  // namespace

Panel steps_panel(const Result& result, Language language) {
    if (result.evidence.status != Status::graded) {
        return failure_panel(result.evidence, language);
    }
    Panel panel(language);
    const std::vector<StepProgress> progress = progress_of(result);
    for (const StepProgress& one : progress) {
        const Colour if_wrong = one.is_bonus ? theme::kWarning : theme::kBad;
        const Colour colour = std::vector{theme::kGood, theme::kFaint, if_wrong, theme::kFaint}.at(
            static_cast<size_t>(one.state));
        panel.add_entry(one.step.title, state_text(one), colour,
                        one.state == StepState::done || one.state == StepState::wrong);
    }
    if (const StepProgress* current = current_step(progress)) {
        panel.add_gap();
        add_finding(panel, first_finding(*current, result), *current, result, true);
    }
    return panel;
}

Panel findings_panel(const Result& result, Language language) {
    const Evidence& evidence = result.evidence;
    if (evidence.status != Status::graded) {
        return failure_panel(evidence, language);
    }
    Panel panel(language);
    panel.add_text(evidence.findings.empty() ? say("window.all_right") : Text(), theme::kGood);
    for (const StepProgress& step : progress_of(result)) {
        for (const Finding& finding : evidence.findings) {
            if (step.step.is_about(finding.function)) {
                panel.add_gap();
                add_finding(panel, finding, step, result, false);
            }
        }
    }
    for (const Note& note : evidence.notes) {
        panel.add_gap();
        panel.add_text(note.text, is_doubt(result, note) ? theme::kWarning : theme::kFaint);
    }
    return panel;
}

StatusLine status_of(const Result& result) {
    if (result.evidence.status == Status::compile_error) {
        return {say("window.broken"), theme::kBad, result.evidence.first_error.words};
    }
    if (result.evidence.status != Status::graded) {
        return {say("window.no_score"), theme::kBad, result.evidence.detail};
    }
    const Text score = say("labelled", {say("label.score"), score_text(result)}) +
                       (needs_person(result) ? say("window.provisional") : Text());
    const std::vector<StepProgress> progress = progress_of(result);
    const StepProgress* current = current_step(progress);
    if (current == nullptr) {
        return {score, theme::kGood};
    }
    const Finding& first = first_finding(*current, result);
    const Colour colour = colour_of(severity_of(first, result));
    return {score, current->is_bonus ? theme::kGood : colour, title_of(first, result), colour};
}

}  // namespace rasterlab
