#include "common/student/answer_file.hpp"

#include <algorithm>
#include <cctype>
#include <cstdlib>
#include <span>

#include "common/support/files.hpp"
#include "common/support/strings.hpp"
#include "common/support/unicode.hpp"

namespace rasterlab {
namespace {

/// Names, numbers and single signs. Each is a view of the file's text.
using Words = std::vector<std::string_view>;

bool is_in_name(char letter) {
    return std::isalnum(static_cast<unsigned char>(letter)) != 0 || letter == '_';
}

/// Without comments and strings. The compiler has accepted the text, so a rough reading will do.
Words words_of(std::string_view text) {
    Words words;
    const auto skip_past = [&](std::string_view ending, size_t from) {
        text.remove_prefix(
            std::min(text.size(), std::min(text.find(ending, from), text.size()) + ending.size()));
    };
    while (!text.empty()) {
        if (text.starts_with("//")) {
            skip_past("\n", 2);
        } else if (text.starts_with("/*")) {
            skip_past("*/", 2);
        } else if (text.starts_with('"')) {
            skip_past("\"", 1);
        } else {
            const size_t size =
                std::max<size_t>(1, std::ranges::find_if_not(text, is_in_name) - text.begin());
            if (std::isspace(static_cast<unsigned char>(text[0])) == 0) {
                words.push_back(text.substr(0, size));
            }
            text.remove_prefix(size);
        }
    }
    return words;
}

/// One past the word that closes the bracket at `opening`.
size_t past_closing(const Words& words, size_t opening) {
    size_t next = opening;
    for (int depth = 0; next < words.size() && (depth > 0 || next == opening); ++next) {
        depth += is_one_of(words[next], {"(", "{"}) ? 1 : 0;
        depth -= is_one_of(words[next], {")", "}"}) ? 1 : 0;
    }
    return next;
}

struct Found {
    /// The bytes at which its name and its closing brace start.
    size_t name;
    size_t closing;
    bool is_stub;
};

std::optional<Found> find_function(const std::string& text, const std::string& name) {
    const Words words = words_of(text);
    for (size_t at = 0; at + 1 < words.size(); ++at) {
        const size_t body =
            words[at] == name && words[at + 1] == "(" ? past_closing(words, at + 1) : 0;
        if (body == 0 || body == words.size() || words[body] != "{") {
            continue;
        }
        const size_t end = past_closing(words, body);
        bool is_stub = true;
        for (size_t i = at + 2; i < body; ++i) {
            const bool ends_parameter =
                is_one_of(words[i], {",", ")"}) && is_in_name(words[i - 1][0]);
            is_stub = is_stub && !(ends_parameter &&
                                   has(std::span(words).subspan(body, end - body), words[i - 1]));
        }
        return Found{static_cast<size_t>(words[at].data() - text.data()),
                     static_cast<size_t>(words[end - 1].data() - text.data()), is_stub};
    }
    return std::nullopt;
}

SourcePlace place_at(const std::string& file_name, const std::string& text, size_t byte) {
    const Strings lines = split(text.substr(0, byte), '\n');
    return {file_name, lines.size(), 1 + count_characters(lines.back())};
}

}  // namespace

std::string answer_text(const Project& project) {
    return with_unix_line_ends(read_file(project.answer));
}

SourcePlace place_named_in(const std::string& output, const Project& project) {
    const std::string name = fs::path(project.answer).filename().string();
    const size_t at = output.find(name);
    const size_t after = at + name.size();
    const bool is_whole_name =
        at == 0 || (at != std::string::npos && contains("/\\", output.substr(at - 1, 1)));
    // Visual Studio writes "b.cpp(12,5)".
    if (!is_whole_name || after + 1 >= output.size() || !contains(":(", output.substr(after, 1))) {
        return {};
    }
    char* rest = nullptr;
    const size_t line = std::strtoul(&output[after + 1], &rest, 10);
    const size_t column = *rest == ':' || *rest == ',' ? std::strtoul(rest + 1, nullptr, 10) : 0;
    return {name, line, column};
}

SourcePlace place_of_function(const std::string& name, const std::string& file_name,
                              const std::string& text) {
    const std::optional<Found> found = find_function(text, name);
    return found ? place_at(file_name, text, found->name) : SourcePlace();
}

Cause cause_of_crash(const Finding& crash, size_t line, const std::vector<Step>& steps,
                     const std::string& file_name, const std::string& text) {
    Cause cause{"stops_here", crash.function, say("cause.stops_here"), false, {crash.id},
                {},           file_name};
    for (const Step& step : steps) {
        const std::optional<Found> found = find_function(text, step.function);
        const size_t last = found ? place_at(file_name, text, found->closing).line : 0;
        if (found && place_at(file_name, text, found->name).line <= line && line <= last) {
            cause.lies_in = step.function;
            // Compilers put the trap for a missing return on any line of the function.
            line = lacks_return(crash) ? last : line;
        }
    }
    cause.lines = {quote_line(text, line)};
    return cause;
}

void add_places(Evidence& evidence, const std::vector<Step>& steps, const std::string& file_name,
                const std::string& text) {
    for (const Step& step : steps) {
        const std::string& name = step.function;
        if (const std::optional<Found> found = find_function(text, name)) {
            evidence.functions.push_back(
                {name, place_at(file_name, text, found->name), found->is_stub});
        } else if (has(words_of(text), name)) {
            evidence.functions.push_back({name, {}});
        }
    }
    place_findings(evidence);
    for (const Finding& finding : evidence.findings) {
        if (!finding.where.empty()) {
            const size_t line = std::stoul(finding.where.substr(finding.where.rfind(':') + 1));
            evidence.causes.push_back(cause_of_crash(finding, line, steps, file_name, text));
        }
    }
}

}  // namespace rasterlab
