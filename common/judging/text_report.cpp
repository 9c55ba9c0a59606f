#include <fmt/format.h>

#include <algorithm>
#include <set>

#include "common/judging/sections.hpp"
#include "common/support/strings.hpp"
#include "common/support/unicode.hpp"

namespace rasterlab {
namespace {

constexpr size_t kPageWidth = 96;
constexpr size_t kLabelWidth = 10;
constexpr size_t kTitleWidth = 34;
constexpr std::string_view kIndent = "      ";

enum class Tint { bold = 1, faint = 2, red = 31, green = 32, yellow = 33, cyan = 36 };

/// Columns on a terminal, taking every three-byte character to be Chinese and so two wide.
size_t width_of(std::string_view text) {
    size_t width = 0;
    for (const char letter : text) {
        const auto byte = static_cast<unsigned char>(letter);
        width +=
            static_cast<size_t>(byte < 0x80 || byte >= 0xc0) + static_cast<size_t>(byte >= 0xe0);
    }
    return width;
}

std::string padded(const std::string& text, size_t width) {
    return text + std::string(width - std::min(width - 1, width_of(text)), ' ');
}

/// Breaks at spaces and after Chinese punctuation, and indents every line but the first.
std::string wrapped(const std::string& text, size_t indent) {
    std::string lines;
    size_t column = indent;
    for (size_t start = 0; start < text.size();) {
        size_t end = text.size();
        for (const std::string_view pause : {" ", "，", "。", "；", "："}) {
            end = std::min(end, std::min(text.find(pause, start), text.size()) + pause.size());
        }
        const std::string word = text.substr(start, end - start);
        if (column > indent && column + width_of(word) > kPageWidth) {
            lines.erase(lines.find_last_not_of(' ') + 1);
            lines += "\n" + std::string(indent, ' ');
            column = indent;
        }
        lines += word;
        column += width_of(word);
        start = end;
    }
    return lines;
}

struct Page {
    Language language;
    bool is_coloured;
    std::string text = {};

    std::string tinted(Tint tint, const std::string& words) const {
        return is_coloured ? fmt::format("\x1b[{}m{}\x1b[0m", static_cast<int>(tint), words)
                           : words;
    }
    std::string plain(const Text& words) const { return printable(words.in(language)); }

    void add_paragraph(Tint tint, CommonMessage tag, const Text& words) {
        text += tinted(tint, padded(plain(say(tag)), kIndent.size())) +
                wrapped(plain(words), kIndent.size()) + "\n";
    }

    /// Indented, so that nothing a student prints can pass for one of our lines.
    void add_block(const std::string& block, size_t max_lines) {
        const Strings lines = split(printable(trimmed(block), true), '\n');
        for (size_t i = 0; i < lines.size() && i <= max_lines; ++i) {
            text += fmt::format("{}{}\n", kIndent, i < max_lines ? lines[i] : "[...]");
        }
    }

    void add_finding(const Finding& finding, bool is_waived, const std::string& margin) {
        text += margin;
        add_paragraph(is_waived ? Tint::yellow : Tint::red, "tag.fail",
                      Text(finding.id) + (is_waived ? say("waived") : Text()));
        for (const FindingLine& line : lines_of(finding)) {
            text += margin + std::string(kIndent) +
                    tinted(Tint::faint, padded(plain(line.label), kLabelWidth)) +
                    wrapped(plain(line.value), margin.size() + kIndent.size() + kLabelWidth) + "\n";
        }
        text += "\n";
    }

    void add_prose(const Text& words) {
        text += words.empty() ? ""
                              : std::string(kIndent) + wrapped(plain(words), kIndent.size()) + "\n";
    }

    void add_quotation(const QuotedLine& line) {
        std::string code;
        std::string carets;
        for (size_t i = 0; i < line.pieces.size(); ++i) {
            code += i % 2 == 1 ? tinted(Tint::bold, line.pieces[i]) : line.pieces[i];
            carets += std::string(width_of(line.pieces[i]), i % 2 == 1 ? '^' : ' ');
        }
        carets.erase(carets.find_last_not_of(' ') + 1);
        text += fmt::format("{0}{1:>4} | {2}\n{0}     | {3}\n", kIndent, line.number, code,
                            tinted(Tint::red, carets));
    }

    void add_cause(const Cause& cause, const Text& remarks) {
        add_paragraph(Tint::red, "tag.cause", say("cause.heading", {cause.id, cause.lies_in}));
        add_prose(cause.message);
        if (!cause.lines.empty()) {
            add_prose(cause.file + ":" + std::to_string(cause.lines[0].number));
        }
        for (const QuotedLine& line : cause.lines) {
            add_quotation(line);
        }
        add_prose(cause.fix.empty() ? Text() : say("label.fix"));
        for (const std::string& line : cause.fix) {
            text += fmt::format("{}     {}\n", kIndent,
                                tinted(line[0] == '+' ? Tint::green : Tint::faint, line));
        }
        add_prose(remarks);
        text += "\n";
    }

    void add_item(const ItemScore& score) {
        const Tint shortfall = score.points > 0 ? Tint::yellow : Tint::red;
        const std::string points =
            fmt::format("{:>5} / {}", score.is_unmarked ? "-" : short_number(score.points),
                        short_number(score.max_points));
        text += "  " + padded(plain(score.item.title), kTitleWidth) +
                tinted(score.points == score.max_points ? Tint::green : shortfall, points) +
                (score.item.is_bonus ? "  " + plain(say("label.bonus")) : "") +
                (score.item.is_by_hand ? "  " + plain(say("label.by_hand")) : "") + "\n";
    }
};

}  // namespace

std::string result_text(const Result& result, Language language, bool is_coloured) {
    Page page{language, is_coloured};
    const Evidence& evidence = result.evidence;
    page.text = page.tinted(Tint::bold, page.plain(result.title)) + "\n";
    if (!evidence.files.empty() && evidence.status != Status::ambiguous) {
        page.text +=
            page.plain(say("labelled", {say("label.files"), join(evidence.files, ", ")})) + "\n";
    }
    page.text += "\n";
    bool has_doubt = false;
    for (const Note& note : evidence.notes) {
        if (is_doubt(result, note)) {
            has_doubt = true;
            page.add_paragraph(Tint::yellow, "tag.doubt", note.text);
            page.text += "\n";
        }
    }
    if (!result.comment.empty()) {
        page.add_paragraph(Tint::cyan, "tag.note", say("label.comment"));
        page.add_block(result.comment, result.comment.size());
        page.text += "\n";
    }
    if (evidence.status != Status::graded) {
        page.add_paragraph(Tint::red, "tag.stop",
                           Text(status_name(evidence.status) + ": ") + evidence.detail);
        const std::string block = particulars(evidence);
        if (!block.empty()) {
            page.add_block(block, 40);
        }
        page.text += "\n";
    }
    for (const Section& section : sections_of(evidence)) {
        if (section.cause != nullptr) {
            page.add_cause(*section.cause, remarks_on(section, evidence));
        }
        for (const Finding* finding : section.findings) {
            page.add_finding(*finding, result.waived.contains(finding->id),
                             std::string(section.cause != nullptr ? kIndent : ""));
        }
    }
    for (const Note& note : evidence.notes) {
        if (!is_doubt(result, note)) {
            page.add_paragraph(Tint::cyan, "tag.note", note.text);
            page.text += "\n";
        }
    }
    if (!evidence.printed.empty()) {
        page.add_paragraph(Tint::cyan, "tag.note", say("label.printed"));
        page.add_block(evidence.printed, 12);
        page.text += "\n";
    }
    if (evidence.status == Status::graded) {
        for (const ItemScore& score : result.items) {
            page.add_item(score);
        }
    }
    for (const Adjustment& adjustment : result.adjustments) {
        page.text += fmt::format("  {} ({})\n", page.plain(adjustment.reason),
                                 short_number(adjustment.points));
    }
    const std::string total =
        page.plain(say("labelled", {say("label.score"), score_text(result)}) +
                   (has_doubt || !unmarked_items(result).empty() ? say("provisional") : Text()));
    return page.text +
           page.tinted(has_lost_required_points(result) ? Tint::bold : Tint::green, total) + "\n";
}

std::string findings_text(const Result& result, const std::set<std::string>& ids,
                          Language language) {
    Strings paragraphs;
    for (const Cause& cause : result.evidence.causes) {
        if (std::ranges::any_of(cause.explains,
                                [&](const std::string& id) { return ids.contains(id); })) {
            paragraphs.push_back(cause.id + "\n" + cause_in_brief(cause).in(language));
        }
    }
    for (const Finding& finding : result.evidence.findings) {
        if (ids.contains(finding.id)) {
            paragraphs.push_back(finding.id + "\n" + finding_message(finding, language));
        }
    }
    return join(paragraphs, "\n\n");
}

}  // namespace rasterlab
