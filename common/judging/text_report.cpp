#include "common/judging/text_report.hpp"

#include <fmt/format.h>

#include <algorithm>

#include "common/support/strings.hpp"

namespace rasterlab {
namespace {

constexpr size_t kIndent = TextPage::kIndent;
constexpr size_t kLabelWidth = 10;
constexpr size_t kTitleWidth = 34;

/// Such a cause is only a place, so its finding says what happened there.
bool is_crash_site(const Section& section) {
    return section.cause != nullptr && section.cause->id == "stops_here" &&
           section.findings.size() == 1;
}

Text waiver_of(const Finding& finding, const Result& result) {
    return result.waived.contains(finding.id) ? say("waived") : Text();
}

void add_evidence(TextPage& page, const Finding& finding, size_t indent) {
    for (const FindingLine& line : lines_of(finding)) {
        page.add_labelled(line.label, Tint::faint, line.value, indent, kLabelWidth);
    }
}

void add_cause(TextPage& page, const Section& section, const Result& result, bool is_brief) {
    const Cause& cause = *section.cause;
    for (const QuotedLine& line : cause.lines) {
        page.add_quotation(line);
    }
    page.add_prose(cause.fix.empty() ? Text() : say("label.fix"), kIndent);
    for (const std::string& line : cause.fix) {
        page.text += std::string(kIndent + 3, ' ') +
                     page.tinted(line[0] == '+' ? Tint::green : Tint::faint, line) + "\n";
    }
    page.add_prose(remarks_on(section, result.evidence), kIndent);
    for (const Finding* finding : section.findings) {
        const Text name = Text(finding->id) + waiver_of(*finding, result);
        if (is_brief && cause.verified) {
            page.add_prose(say("labelled", {name, finding->measured}), kIndent, Tint::faint);
            continue;
        }
        page.add_gap();
        const bool is_error = severity_of(*finding, result) == Severity::error;
        page.add_labelled(say("tag.fail"), is_error ? Tint::red : Tint::yellow, name, kIndent);
        add_evidence(page, *finding, 2 * kIndent);
    }
}

void add_item(TextPage& page, const ItemScore& score) {
    const Tint shortfall = score.points > 0 ? Tint::yellow : Tint::red;
    const std::string points =
        fmt::format("{:>5} / {}", score.is_unmarked ? "-" : short_number(score.points),
                    short_number(score.max_points));
    page.text += "  " + padded(page.plain(score.item.title), kTitleWidth) +
                 page.tinted(score.points == score.max_points ? Tint::green : shortfall, points) +
                 (score.item.is_bonus ? "  " + page.plain(say("label.bonus")) : "") +
                 (score.item.is_by_hand ? "  " + page.plain(say("label.by_hand")) : "") + "\n";
}

void add_message(TextPage& page, const CompilerMessage& message, Severity severity) {
    page.add_diagnostic({message.file, message.line.number, message.line.column}, severity,
                        message.words);
}

}  // namespace

void add_heading(TextPage& page, const Section& section, const Result& result) {
    const Severity severity = severity_of(section, result);
    const auto tagged = [](const Text& words, const std::string& id) {
        return words + Text(" [" + id + "]");
    };
    if (section.cause == nullptr) {
        const Finding& finding = *section.findings.at(0);
        page.add_diagnostic(finding.place, severity, tagged(title_of(finding, result), finding.id));
        return;
    }
    const Cause& cause = *section.cause;
    if (cause.lines.empty()) {
        page.add_labelled(say("tag.cause"), Tint::red,
                          say("cause.heading", {cause.id, cause.lies_in}));
        page.add_prose(cause.message, kIndent);
        return;
    }
    const SourcePlace place{cause.file, cause.lines[0].number, cause.lines[0].column};
    if (is_crash_site(section)) {
        const Finding& crash = *section.findings[0];
        // A helper that crashes does so for each of its callers, and once is enough to say how.
        const Cause* first_there = first_where(result.evidence.causes, [&](const Cause& one) {
            return one.id == cause.id && one.file == cause.file &&
                   one.lines[0].number == place.line;
        });
        const Text words = first_there == &cause
                               ? say("cause.stopped", {cause.lies_in, crash.measured})
                               : finding_title(crash.id, result.finding_words);
        page.add_diagnostic(place, severity, tagged(words + waiver_of(crash, result), crash.id));
    } else {
        page.add_diagnostic(place, severity, tagged(cause.message, cause.id));
    }
}

void add_section(TextPage& page, const Section& section, const Result& result, bool is_brief) {
    add_heading(page, section, result);
    if (is_crash_site(section) && !section.cause->lines.empty()) {
        page.add_quotation(section.cause->lines[0]);
        const Finding& crash = *section.findings[0];
        add_evidence(page, {crash.id, crash.call, {}, {}, crash.hint}, kIndent);
    } else if (section.cause != nullptr) {
        add_cause(page, section, result, is_brief);
    } else if (const Finding& finding = *section.findings.at(0); !finding.is_to_do) {
        add_evidence(page, finding, kIndent);
    } else {
        const Step* step = step_of(finding, result);
        page.add_prose(step != nullptr ? step->task : finding.hint, kIndent);
        const bool is_absent =
            !has(result.evidence.functions, finding.function, &WrittenFunction::name);
        page.add_prose(is_absent ? say("step.absent", {finding.function}) : Text(), kIndent);
    }
    page.add_gap();
}

void add_doubts_and_stop(TextPage& page, const Result& result) {
    const Evidence& evidence = result.evidence;
    for (const Note& note : evidence.notes) {
        if (is_doubt(result, note)) {
            page.add_labelled(say("tag.doubt"), Tint::yellow, note.text);
            page.add_gap();
        }
    }
    if (evidence.status == Status::graded) {
        return;
    }
    page.add_labelled(say("tag.stop"), Tint::red,
                      say("labelled", {status_text(evidence.status), evidence.detail}));
    if (!evidence.first_error.file.empty()) {
        page.add_gap();
        add_message(page, evidence.first_error, Severity::error);
        page.add_quotation(evidence.first_error.line);
    } else if (const std::string block = particulars(evidence); !block.empty()) {
        page.add_block(block, 40);
    }
    page.add_gap();
}

void add_notes(TextPage& page, const Result& result) {
    for (const Note& note : result.evidence.notes) {
        if (!is_doubt(result, note)) {
            page.add_labelled(say("tag.note"), Tint::cyan, note.text);
            page.add_gap();
        }
    }
}

void add_warnings(TextPage& page, const Evidence& evidence) {
    for (const CompilerMessage& warning : evidence.warnings) {
        add_message(page, warning, Severity::warning);
    }
    page.add_gap();
}

void add_printed(TextPage& page, const Evidence& evidence) {
    if (!evidence.printed.empty()) {
        page.add_labelled(say("tag.note"), Tint::cyan, say("label.printed"));
        page.add_block(evidence.printed, 12);
        page.add_gap();
    }
}

void add_score(TextPage& page, const Result& result) {
    for (const Adjustment& adjustment : result.adjustments) {
        page.add_prose(adjustment.reason + Text(" (" + short_number(adjustment.points) + ")"), 2);
    }
    const bool is_provisional = !unmarked_items(result).empty() ||
                                std::ranges::any_of(result.evidence.notes, [&](const Note& note) {
                                    return is_doubt(result, note);
                                });
    page.add_prose(say("labelled", {say("label.score"), score_text(result)}) +
                       (is_provisional ? say("provisional") : Text()),
                   0, has_lost_required_points(result) ? Tint::bold : Tint::green);
}

std::string result_text(const Result& result, const TextStyle& style) {
    TextPage page{style};
    const Evidence& evidence = result.evidence;
    page.add_prose(result.title, 0, Tint::bold);
    if (!evidence.files.empty() && evidence.status != Status::ambiguous) {
        page.add_prose(say("labelled", {say("label.files"), join(evidence.files, ", ")}));
    }
    page.add_gap();
    if (!result.comment.empty()) {
        page.add_labelled(say("tag.note"), Tint::cyan, say("label.comment"));
        page.add_block(result.comment, result.comment.size());
        page.add_gap();
    }
    add_doubts_and_stop(page, result);
    for (const Section& section : sections_of(evidence)) {
        add_section(page, section, result, false);
    }
    add_notes(page, result);
    add_warnings(page, evidence);
    add_printed(page, evidence);
    if (evidence.status == Status::graded) {
        for (const ItemScore& score : result.items) {
            add_item(page, score);
        }
    }
    add_score(page, result);
    return page.text;
}

}  // namespace rasterlab
