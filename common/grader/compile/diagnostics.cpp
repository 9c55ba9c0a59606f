#include "common/grader/compile/diagnostics.hpp"

#include <fmt/format.h>

#include <optional>

#include "common/grader/base/regex.hpp"
#include "common/support/strings.hpp"
#include "common/support/unicode.hpp"

namespace rasterlab {
namespace {

constexpr size_t kMaxLineBytes = 240;

struct Place {
    const Source* source;
    size_t line;
};

std::optional<Place> student_place(const std::string& line, const Staged& staged) {
    static const auto pattern = regex_of(R"((?:^|from )(?:\./)?student-(\d{1,6})\.cpp:(\d{1,9}))");
    std::smatch match;
    if (!std::regex_search(line, match, pattern) || std::stoul(match[1]) >= staged.sources.size()) {
        return std::nullopt;
    }
    return Place{staged.sources[std::stoul(match[1])], std::stoul(match[2])};
}

std::string abridged(const std::string& text) {
    const std::string safe = printable(text);
    return safe.size() <= kMaxLineBytes ? safe : shortened(safe, kMaxLineBytes) + "...";
}

/// Drops GCC's asides about what type names stand for, which are most of an Eigen error.
std::string without_asides(const std::string& message) {
    static const auto asides = regex_of(R"( \{aka [^}]*\}| \[with [^\]]*\]| \[-[fW][^\]]*\])");
    return std::regex_replace(message, asides, "");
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
        if (const std::optional<Place> here = student_place(line, staged);
            here && (diagnosis.message.empty() || diagnosis.source == nullptr)) {
            diagnosis.source = here->source;
            diagnosis.line = here->line;
        }
        const size_t start = lower_case(line).find("error: ");
        if (start != std::string::npos && diagnosis.message.empty()) {
            diagnosis.message = abridged(without_asides(line.substr(start)));
        }
    }
    if (diagnosis.message.empty() || contains(compiler_output, "internal compiler error")) {
        return {abridged(trimmed(compiler_output))};
    }
    return diagnosis;
}

std::string line_text(const Diagnosis& diagnosis) {
    if (diagnosis.source == nullptr) {
        return {};
    }
    const Strings lines = split(diagnosis.source->code.text, '\n');
    return diagnosis.line >= 1 && diagnosis.line <= lines.size() ? lines[diagnosis.line - 1] : "";
}

std::string describe(const Diagnosis& diagnosis) {
    if (diagnosis.source == nullptr) {
        return diagnosis.message;
    }
    const std::string text = line_text(diagnosis);
    return fmt::format("{}:{}: {}", diagnosis.source->name, diagnosis.line, diagnosis.message) +
           (text.empty() ? "" : fmt::format("\n{:>5} | {}", diagnosis.line, abridged(text)));
}

}  // namespace rasterlab
