// The screen of a student at work.
#include "common/judging/progress.hpp"
#include "common/judging/text_report.hpp"

namespace rasterlab {
namespace {

void add_checklist(TextPage& page, const std::vector<StepProgress>& progress) {
    size_t longest = 0;
    for (const StepProgress& one : progress) {
        longest = std::max(longest, columns_of(page.plain(one.step.title)));
    }
    for (size_t i = 0; i < progress.size(); ++i) {
        const StepProgress& one = progress[i];
        const bool is_current = &one == current_step(progress);
        const Tint if_wrong = one.is_bonus ? Tint::yellow : Tint::red;
        const Tint tint = std::vector{Tint::green, Tint::faint, if_wrong, Tint::faint}.at(
            static_cast<size_t>(one.state));
        const std::string if_unfinished = is_current ? page.tinted(Tint::cyan, ">") : " ";
        const std::string title =
            std::to_string(i + 1) + "  " + padded(page.plain(one.step.title), longest + 3);
        page.text += "  " +
                     (one.state == StepState::done ? page.tinted(tint, "✓") : if_unfinished) + " " +
                     page.tinted(is_current ? Tint::bold : Tint::plain, title) +
                     page.tinted(tint, page.plain(state_text(one))) + "\n";
    }
    page.add_gap();
}

/// The current step's first mistake in full, and a line for each of the others. While that step is
/// only to do, a mistake in a later one is what the student is working on, so it is in full too.
void add_mistakes(TextPage& page, const std::vector<StepProgress>& progress, const Result& result) {
    std::vector<const Section*> others;
    bool has_shown_mistake = false;
    for (size_t i = 0; i < progress.size(); ++i) {
        const StepProgress& one = progress[i];
        const bool is_in_full =
            &one == current_step(progress) || (one.state == StepState::wrong && !has_shown_mistake);
        const Section* first = first_where(one.sections, [&](const Section& section) {
            return one.state == StepState::to_do || severity_of(section, result) != Severity::note;
        });
        for (const Section& section : one.sections) {
            if (is_in_full && &section == first) {
                page.add_prose(say("step.heading", {i + 1, progress.size(), one.step.title}) +
                                   (one.is_bonus ? say("step.bonus") : Text()),
                               0, Tint::bold);
                add_section(page, section, result, true);
                has_shown_mistake = one.state == StepState::wrong;
            } else {
                others.push_back(&section);
            }
        }
    }
    page.add_prose(others.empty() ? Text() : say("step.others"), 0, Tint::faint);
    for (const Section* section : others) {
        add_heading(page, *section, result);
    }
    page.add_gap();
}

}  // namespace

std::string next_step_text(const Result& result, const std::string& memory,
                           const TextStyle& style) {
    TextPage page{style};
    // First, so that on a small screen this scrolls away, and the next step does not.
    add_printed(page, result.evidence);
    page.add_prose(result.title, 0, Tint::bold);
    page.add_gap();
    add_doubts_and_stop(page, result);
    if (result.evidence.status == Status::graded) {
        const std::vector<StepProgress> progress = progress_of(result);
        add_checklist(page, progress);
        Text fixed;
        for (const Text& one : fixed_since(memory, result)) {
            fixed = fixed.empty() ? one : say("list.semicolon", {fixed, one});
        }
        page.add_prose(fixed.empty() ? fixed : say("step.fixed", {fixed}), 0, Tint::green);
        page.add_gap();
        add_mistakes(page, progress, result);
        // Notes cost nothing, so they wait until they would not push a step off the screen.
        const StepProgress* current = current_step(progress);
        if (current == nullptr || (current->is_bonus && current->state == StepState::to_do)) {
            add_notes(page, result);
        }
    }
    add_warnings(page, result.evidence);
    add_score(page, result);
    return page.text;
}

}  // namespace rasterlab
