#include "common/grader/reports/html.hpp"
#include "common/grader/reports/writers.hpp"
#include "common/support/strings.hpp"

namespace rasterlab {
namespace {

/// Those that prove the finding, or with no id, those that belong to none.
PageList diagram_fields(const Evidence& evidence, const std::string& finding, Language language) {
    PageList diagrams;
    for (const Diagram& diagram : evidence.diagrams) {
        if (diagram.finding == finding) {
            diagrams.emplace_back(PageFields{{"heading", diagram.title.in(language)},
                                             {"image", diagram.image.in(language)}});
        }
    }
    return diagrams;
}

PageList pair_fields(const Evidence& evidence, const std::string& finding, Language language) {
    PageList pairs;
    for (const PictureSet& set : evidence.pictures) {
        if (set.finding == finding) {
            pairs.emplace_back(PageFields{{"heading", set.title.in(language)},
                                          {"expected", set.expected},
                                          {"actual", set.actual}});
        }
    }
    return pairs;
}

PageList finding_fields(const Result& result, const Section& section, Language language) {
    PageList findings;
    for (const Finding* one : section.findings) {
        const Finding& finding = *one;
        PageList lines;
        for (const FindingLine& line : lines_of(finding)) {
            lines.emplace_back(
                PageFields{{"label", line.label.in(language)}, {"value", line.value.in(language)}});
        }
        findings.emplace_back(PageFields{
            {"id", finding.id},
            {"waived", result.waived.contains(finding.id) ? say("waived").in(language) : ""},
            {"lines", lines},
            {"pairs", pair_fields(result.evidence, finding.id, language)},
            {"proofs", diagram_fields(result.evidence, finding.id, language)}});
    }
    return findings;
}

PageFields cause_fields(const Section& section, const Evidence& evidence, Language language) {
    const Cause& cause = *section.cause;
    PageList quoted;
    for (const QuotedLine& line : cause.lines) {
        PageList pieces;
        for (size_t i = 0; i < line.pieces.size(); ++i) {
            pieces.emplace_back(PageFields{{"code", line.pieces[i]}, {"is_marked", i % 2 == 1}});
        }
        quoted.emplace_back(
            PageFields{{"number", std::to_string(line.number)}, {"pieces", pieces}});
    }
    return {
        {"heading", say("cause.heading", {cause.id, cause.lies_in}).in(language)},
        {"message", cause.message.in(language)},
        {"file", quoted.empty() ? "" : cause.file + ":" + std::to_string(cause.lines[0].number)},
        {"anchor", quoted.empty() ? "" : line_anchor(evidence, cause.file, cause.lines[0].number)},
        {"has_quoted", !quoted.empty()},
        {"quoted", quoted},
        {"has_fix", !cause.fix.empty()},
        {"fix", join(cause.fix, "\n")},
        {"remarks", remarks_on(section, evidence).in(language)}};
}

PageList section_fields(const Result& result, Language language) {
    PageList sections;
    for (const Section& section : sections_of(result.evidence)) {
        PageFields fields = section.cause != nullptr
                                ? cause_fields(section, result.evidence, language)
                                : PageFields();
        fields.insert({{"has_cause", section.cause != nullptr},
                       {"findings", finding_fields(result, section, language)}});
        sections.emplace_back(fields);
    }
    return sections;
}

PageList item_fields(const Result& result, Language language) {
    PageList items;
    for (const ItemScore& score : result.items) {
        items.emplace_back(
            PageFields{{"item", score.item.title.in(language)},
                       {"bonus", score.item.is_bonus},
                       {"by_hand", score.item.is_by_hand},
                       {"unmarked", score.is_unmarked},
                       {"points", (score.is_unmarked ? "-" : short_number(score.points)) + " / " +
                                      short_number(score.max_points)},
                       {"tone", score.points == score.max_points ? "good" : "bad"},
                       {"causes", join({score.lost_to.begin(), score.lost_to.end()}, ", ")}});
    }
    for (const Adjustment& adjustment : result.adjustments) {
        items.emplace_back(PageFields{
            {"item", adjustment.reason.in(language)},
            {"points", (adjustment.points > 0 ? "+" : "") + short_number(adjustment.points)}});
    }
    return items;
}

void add_comparisons(const Evidence& evidence, Language language, PageFields& page) {
    PageList matrices;
    for (const MatrixPair& pair : evidence.matrices) {
        matrices.emplace_back(
            PageFields{{"call", pair.call},
                       {"tally", say("matrices.tally", {pair.matched, pair.total}).in(language)},
                       {"has_expected", !pair.expected.empty()},
                       {"expected", join(pair.expected, "\n")},
                       {"actual", join(pair.actual, "\n")}});
    }
    PageList pictures;
    for (const PictureSet& set : evidence.pictures) {
        if (!set.finding.empty()) {
            continue;
        }
        const Text verdict = set.wrong_pixels == 0 ? say("picture.matches")
                                                   : say("picture.differs", {set.wrong_pixels});
        pictures.emplace_back(
            PageFields{{"heading", say("labelled", {set.title, verdict}).in(language)},
                       {"expected", set.expected},
                       {"actual", set.actual},
                       {"difference", set.difference},
                       {"has_thin_lines", set.has_thin_lines}});
    }
    page.insert({{"has_matrices", !matrices.empty()},
                 {"matrices", matrices},
                 {"has_pictures", !pictures.empty()},
                 {"pictures", pictures},
                 {"diagrams", diagram_fields(evidence, "", language)}});
}

}  // namespace

std::string result_html(const Result& result, Language language) {
    const Evidence& evidence = result.evidence;
    PageList doubts;
    PageList notes;
    for (const Note& note : evidence.notes) {
        (is_doubt(result, note) ? doubts : notes).emplace_back(note.text.in(language));
    }
    if (doubts.empty() && needs_person(result)) {
        doubts.emplace_back(say("label.awaits_person").in(language));
    }
    PageFields page = {
        {"title", result.title.in(language)},
        {"student", result.student},
        {"score", score_text(result).in(language)},
        {"tone", has_lost_required_points(result) ? "bad" : "good"},
        {"late", result.lateness.is_late},
        {"has_comment", !result.comment.empty()},
        {"comment", result.comment},
        {"graded", evidence.status == Status::graded},
        {"status", status_text(evidence.status).in(language)},
        {"detail", evidence.detail.in(language)},
        {"log", particulars(evidence)},
        {"has_log", !particulars(evidence).empty()},
        {"files", evidence.status == Status::ambiguous ? "" : join(evidence.files, ", ")},
        {"confinement", join(evidence.confinement, ", ")},
        {"items", item_fields(result, language)},
        {"sections", section_fields(result, language)},
        {"doubts", doubts},
        {"notes", notes},
        {"has_printed", !evidence.printed.empty()},
        {"printed", evidence.printed}};
    add_comparisons(evidence, language, page);
    page.merge(contents_fields(evidence, language));
    return render_page("report.html", std::move(page), language);
}

}  // namespace rasterlab
