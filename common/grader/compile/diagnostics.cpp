#include "common/grader/compile/diagnostics.hpp"

#include <fmt/format.h>

#include <optional>

#include "common/grader/base/regex.hpp"
#include "common/judging/plain_words.hpp"
#include "common/support/strings.hpp"
#include "common/support/unicode.hpp"

namespace rasterlab {
namespace {

constexpr size_t kMaxLineBytes = 240;

struct StagedPlace {
    size_t file;
    size_t line;
    /// In bytes, from 1. 0 if the compiler gave none.
    size_t column;
};

std::optional<StagedPlace> student_place(const std::string& line, const Staged& staged) {
    static const auto pattern =
        regex_of(R"((?:^|from )(?:\./)?student-(\d{1,6})\.cpp:(\d{1,9})(?::(\d{1,9}))?)");
    std::smatch match;
    if (!std::regex_search(line, match, pattern) || std::stoul(match[1]) >= staged.sources.size()) {
        return std::nullopt;
    }
    return StagedPlace{std::stoul(match[1]), std::stoul(match[2]),
                       match[3].matched ? std::stoul(match[3]) : 0};
}

/// Staging may have added to the line, which moves what follows. So it counts from the line's end.
std::optional<size_t> byte_in_own_line(const StagedPlace& place, const Staged& staged) {
    const std::string own = line_in(staged.sources[place.file]->code.text, place.line);
    const std::string compiled =
        place.file < staged.texts.size() ? line_in(staged.texts[place.file], place.line) : "";
    if (place.column == 0 || place.column > compiled.size() + 1) {
        return std::nullopt;
    }
    const std::string rest = compiled.substr(place.column - 1);
    return own.ends_with(rest) ? std::optional(own.size() - rest.size()) : std::nullopt;
}

/// Reads the marks of absent headers, and removes all that comes before the last.
Strings take_absent_headers(std::string& output, const Staged& staged) {
    Strings absent;
    for (size_t i = 0; i < staged.outside_headers.size(); ++i) {
        if (contains(output, fmt::format("{}{}.", kAbsentMark, i))) {
            absent.push_back(printable(staged.outside_headers[i]));
        }
    }
    if (const size_t last = output.rfind(kAbsentMark, output.find("error: "));
        last != std::string::npos) {
        output.erase(0, output.find('\n', last));
    }
    return absent;
}

}  // namespace

Diagnosis diagnose(std::string compiler_output, const Staged& staged) {
    Diagnosis diagnosis{.message = {},
                        .involves_probes = contains(compiler_output, kProbesPrefix),
                        .absent_headers = take_absent_headers(compiler_output, staged)};
    for (std::string line : split(compiler_output, '\n')) {
        line = line.substr(0, 2000);
        // The way to an error in a template comes before it, and to one in a macro after it.
        if (const std::optional<StagedPlace> here = student_place(line, staged);
            here && (diagnosis.message.empty() || diagnosis.source == nullptr)) {
            diagnosis.source = staged.sources[here->file];
            diagnosis.line = here->line;
            diagnosis.byte = byte_in_own_line(*here, staged);
        }
        const size_t start = lower_case(line).find("error: ");
        if (start != std::string::npos && diagnosis.message.empty()) {
            diagnosis.message = without_asides(line.substr(start));
        }
    }
    if (diagnosis.message.empty() || contains(compiler_output, "internal compiler error")) {
        return {abridged(trimmed(compiler_output), kMaxLineBytes)};
    }
    return diagnosis;
}

std::string line_text(const Diagnosis& diagnosis) {
    return diagnosis.source == nullptr ? "" : line_in(diagnosis.source->code.text, diagnosis.line);
}

CompilerMessage message_of(const Diagnosis& diagnosis) {
    if (diagnosis.source == nullptr) {
        return {};
    }
    return {diagnosis.source->name,
            quote_line(diagnosis.source->code.text, diagnosis.line, diagnosis.byte),
            diagnosis.message.substr(diagnosis.message.find(": ") + 2)};
}

std::string describe(const Diagnosis& diagnosis) {
    if (diagnosis.source == nullptr) {
        return diagnosis.message;
    }
    const std::string text = line_text(diagnosis);
    return fmt::format("{}:{}: {}", diagnosis.source->name, diagnosis.line, diagnosis.message) +
           (text.empty()
                ? ""
                : fmt::format("\n{:>5} | {}", diagnosis.line, abridged(text, kMaxLineBytes)));
}

}  // namespace rasterlab
