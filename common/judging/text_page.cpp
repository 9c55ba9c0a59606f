#include "common/judging/text_page.hpp"

#include <fmt/format.h>

#include <algorithm>

#include "common/support/strings.hpp"
#include "common/support/unicode.hpp"
#include "common/support/wrapping.hpp"

namespace rasterlab {
namespace {

/// Its first line starts at the column `start`, and the others at `indent`.
std::string wrapped(const TextPage& page, const Text& words, size_t start, size_t indent) {
    const auto fits = [&](const std::string& text, size_t line) {
        return (line == 0 ? start : indent) + columns_of(text) <= page.style.terminal.width;
    };
    return join(wrap_lines(page.plain(words), fits, false), "\n" + std::string(indent, ' '));
}

/// A line that the terminal broke would part the marks from their code. So its start goes, as far
/// as that brings the first mark to the middle, and then its end.
QuotedLine cut_to(QuotedLine line, size_t room) {
    const auto excess = [&] { return columns_of(join(line.pieces, "")) > room; };
    if (!excess()) {
        return line;
    }
    std::string& start = line.pieces.front();
    start.erase(0, start.find_first_not_of(' '));
    if (excess() && columns_of(start) > room / 2) {
        for (start.insert(0, "..."); excess() && columns_of(start) > room / 2;) {
            start.erase(3, first_letter(start.substr(3)).size());
        }
    }
    if (excess()) {
        for (room -= 3; excess();) {
            if (std::string& end = line.pieces.back(); end.empty()) {
                line.pieces.pop_back();
            } else {
                end = shortened(end, end.size() - 1);
            }
        }
        line.pieces.back() += "...";
    }
    return line;
}

}  // namespace

std::string padded(const std::string& text, size_t columns) {
    return text + std::string(columns - std::min(columns - 1, columns_of(text)), ' ');
}

std::string TextPage::tinted(Tint tint, const std::string& words) const {
    return style.terminal.is_coloured && tint != Tint::plain && !words.empty()
               ? fmt::format("\x1b[{}m{}\x1b[0m", static_cast<int>(tint), words)
               : words;
}

std::string TextPage::plain(const Text& words) const {
    return printable(words.in(style.language));
}

void TextPage::add_gap() {
    text += text.empty() || text.ends_with("\n\n") ? "" : "\n";
}

void TextPage::add_prose(const Text& words, size_t indent, Tint tint) {
    if (!words.empty()) {
        text +=
            std::string(indent, ' ') + tinted(tint, wrapped(*this, words, indent, indent)) + "\n";
    }
}

void TextPage::add_labelled(const Text& label, Tint tint, const Text& words, size_t indent,
                            size_t room) {
    const std::string start = padded(plain(label), room);
    text += std::string(indent, ' ') + tinted(tint, start) +
            wrapped(*this, words, indent + columns_of(start), indent + room) + "\n";
}

void TextPage::add_block(const std::string& block, size_t max_lines) {
    const Strings lines = split(printable(trimmed(block), true), '\n');
    for (size_t i = 0; i < lines.size() && i <= max_lines; ++i) {
        text += std::string(kIndent, ' ') + (i < max_lines ? lines[i] : "[...]") + "\n";
    }
}

void TextPage::add_diagnostic(const SourcePlace& place, Severity severity, const Text& message) {
    const auto rank = static_cast<size_t>(severity);
    const std::string word = Strings{"note: ", "warning: ", "error: "}.at(rank);
    const Tint tint = std::vector{Tint::cyan, Tint::yellow, Tint::red}.at(rank);
    const std::string where =
        place.file.empty()
            ? ""
            : fmt::format("{}:{}:{}: ", printable((style.folder / place.file).generic_string()),
                          place.line, place.column);
    const bool is_whole = style.terminal.keeps_errors_whole && !where.empty();
    text +=
        tinted(Tint::bold, where) + tinted(tint, word) +
        (is_whole ? plain(message) : wrapped(*this, message, columns_of(where + word), kIndent)) +
        "\n";
}

void TextPage::add_quotation(const QuotedLine& whole) {
    const QuotedLine line = cut_to(whole, style.terminal.width - kIndent - 5);
    std::string code;
    std::string carets;
    for (size_t i = 0; i < line.pieces.size(); ++i) {
        code += tinted(i % 2 == 1 ? Tint::bold : Tint::plain, line.pieces[i]);
        carets += std::string(columns_of(line.pieces[i]), i % 2 == 1 ? '^' : ' ');
    }
    carets.erase(carets.find_last_not_of(' ') + 1);
    if (!line.pieces.empty()) {
        text += fmt::format("{:>{}} | {}\n{:{}} | {}\n", line.number, kIndent + 2, code, "",
                            kIndent + 2, tinted(Tint::red, carets));
    }
}

}  // namespace rasterlab
