#include "common/grader/repair/quoting.hpp"

#include <algorithm>
#include <map>
#include <utility>

#include "common/grader/source/functions.hpp"
#include "common/support/strings.hpp"
#include "common/support/unicode.hpp"

namespace rasterlab {
namespace {

constexpr size_t kMostPieces = 17;
constexpr size_t kMostChangedLines = 24;

size_t line_start(const std::string& text, size_t at) {
    return at == 0 ? 0 : text.rfind('\n', at - 1) + 1;
}

size_t line_end(const std::string& text, size_t at) {
    return std::min(text.find('\n', at), text.size());
}

}  // namespace

std::optional<repair::Span> start_of_statement(const Source& source, int line) {
    const std::string& text = source.code.text;
    size_t start_of_line = 0;
    for (; line > 1 && start_of_line < text.size(); --line) {
        start_of_line = line_end(text, start_of_line) + 1;
    }
    const std::optional<size_t> begin = statement_start(source, start_of_line);
    return begin ? std::optional(repair::Span{0, *begin, text.size()}) : std::nullopt;
}

std::vector<QuotedLine> quote_lines(const Source& source, const std::vector<repair::Span>& marks) {
    const std::string& text = source.code.text;
    // By the start of the line, and then of the mark.
    std::map<size_t, std::map<size_t, size_t>> by_line;
    for (const repair::Span& mark : marks) {
        const size_t start = line_start(text, mark.begin);
        if (by_line.contains(start) || by_line.size() < kMaxQuotedLines) {
            size_t& end = by_line[start][mark.begin];
            end = std::max(end, std::min(mark.end, line_end(text, mark.begin)));
        }
    }
    std::vector<QuotedLine> lines;
    for (const auto& [start, spans] : by_line) {
        QuotedLine& line = lines.emplace_back();
        line.number = 1 + std::count(text.data(), text.data() + start, '\n');
        line.column = 1 + count_characters(text.substr(start, spans.begin()->first - start));
        size_t copied = start;
        for (const auto& [begin, end] : spans) {
            if (begin >= copied && line.pieces.size() + 1 < kMostPieces) {
                line.pieces.push_back(shown_code(text.substr(copied, begin - copied)));
                line.pieces.push_back(shown_code(text.substr(begin, end - begin)));
                copied = end;
            }
        }
        line.pieces.push_back(shown_code(text.substr(copied, line_end(text, copied) - copied)));
    }
    return lines;
}

std::string patched_text(const std::string& text, int file,
                         std::vector<repair::Replacement> replacements) {
    std::erase_if(replacements,
                  [&](const repair::Replacement& one) { return one.span.file != file; });
    std::ranges::stable_sort(replacements, [](const auto& a, const auto& b) {
        return std::pair(a.span.begin, a.span.end) < std::pair(b.span.begin, b.span.end);
    });
    std::string patched;
    size_t at = 0;
    size_t passed = 0;
    // The places count "\r\n" as one.
    const auto pass_to = [&](size_t place) {
        const size_t from = at;
        for (; passed < place && at < text.size(); ++passed) {
            at += text.compare(at, 2, "\r\n") == 0 ? 2 : 1;
        }
        return text.substr(from, at - from);
    };
    for (const auto& [span, replacement] : replacements) {
        patched += pass_to(span.begin);
        const size_t end = std::min(text.find_first_of("\r\n", at), text.find_last_of("\r\n"));
        const bool is_pair =
            end != std::string::npos && (text.compare(end, 2, "\r\n") == 0 ||
                                         (end > 0 && text.compare(end - 1, 2, "\r\n") == 0));
        patched += join(split(replacement, '\n'), is_pair                    ? "\r\n"
                                                  : end != std::string::npos ? text.substr(end, 1)
                                                                             : "\n");
        pass_to(span.end);
    }
    return patched + text.substr(at);
}

Strings changed_lines(const Sources& sources,
                      const std::vector<repair::Replacement>& replacements) {
    // By file and first line, those that share a line together.
    std::map<std::pair<int, size_t>, std::vector<repair::Replacement>> by_line;
    for (repair::Replacement one : replacements) {
        const size_t start = line_start(sources.at(one.span.file)->code.text, one.span.begin);
        const int file = std::exchange(one.span.file, 0);
        one.span.begin -= start;
        one.span.end -= start;
        by_line[{file, start}].push_back(one);
    }
    Strings lines;
    for (const auto& [place, group] : by_line) {
        const auto& [file, start] = place;
        const std::string& text = sources[file]->code.text;
        size_t end = start;
        for (const repair::Replacement& one : group) {
            end = std::max(end, line_end(text, start + one.span.end));
        }
        const std::string old = text.substr(start, end - start);
        const Strings before = split(old, '\n');
        const Strings after = split(patched_text(old, 0, group), '\n');
        const size_t count = lines.size();
        for (const auto& [sign, own, other] :
             {std::tuple("- ", &before, &after), {"+ ", &after, &before}}) {
            for (const std::string& line : *own) {
                if (!has(*other, line) && lines.size() < kMostChangedLines) {
                    lines.push_back(sign + shown_code(line));
                }
            }
        }
        // New lines are followed by the one that they go before.
        if (count < lines.size() && lines[count].starts_with('+')) {
            lines.push_back("  " + shown_code(before.front()));
        }
    }
    return lines;
}

Cause quoted_cause(const Sources& sources, const repair::ProposedCause& proposed) {
    std::vector<repair::Span> marks = proposed.marks;
    const int file = marks.at(0).file;
    std::erase_if(marks, [&](const repair::Span& mark) { return mark.file != file; });
    const Source& source = *sources.at(file);
    const Definition* around = definition_at(source, marks[0].begin);
    return {.id = proposed.id,
            .function = proposed.function,
            .message = proposed.message,
            .explains = proposed.explains,
            .together_with = proposed.together_with,
            .file = source.name,
            .lines = quote_lines(source, marks),
            .fix = changed_lines(sources, proposed.fix),
            .lies_in = around != nullptr ? printable(around->name) : proposed.function};
}

}  // namespace rasterlab
