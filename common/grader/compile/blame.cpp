#include "common/grader/compile/diagnostics.hpp"

#include <algorithm>

#include "common/grader/base/regex.hpp"
#include "common/grader/source/directives.hpp"
#include "common/support/strings.hpp"
#include "common/support/unicode.hpp"

namespace rasterlab {
namespace {

/// The first of the names that a build file above `home` has. Empty if there is none.
std::string first_in_build_file(const Submission& submission, const std::string& home,
                                const std::set<std::string>& names) {
    constexpr size_t kMostTried = 20;
    std::string text;
    for (const StoredFile& file : submission.files()) {
        if (!names.empty() && is_build_file(file.name) && home.starts_with(folder_of(file.name)) &&
            !file.copy.empty() && file.size <= kMaxBuildFileBytes) {
            text += read_file(file.copy) + "\n";
        }
    }
    size_t tried = 0;
    for (const std::string& name : names) {
        if (++tried <= kMostTried && name.size() > 1 && contains(text, name)) {
            return name;
        }
    }
    return {};
}

/// The name in "'x' was not declared" and the like.
std::string unknown_name(const std::string& message) {
    static const auto pattern =
        regex_of("'(\\w+)' (was not declared|does not name a type|has not been declared)");
    std::smatch match;
    return std::regex_search(message, match, pattern) ? match.str(1) : "";
}

bool is_rejected_everywhere(const std::string& message) {
    static const auto pattern = regex_of(
        "expected |stray |\\\\U0000|invalid suffix|static assertion|#error|unterminated|missing "
        "terminating|"
        "is not a member of 'Eigen|has no member named|redeclaration of|not allowed here|found "
        "':'");
    // Names like _ASSERT and sprintf_s are Microsoft's.
    const std::string name = unknown_name(message);
    return name.empty() ? std::regex_search(message, pattern)
                        : !name.starts_with('_') && !name.ends_with("_s");
}

}  // namespace

Text doubt_about(const Diagnosis& error, const Submission& submission, const Sources& sources) {
    if (!error.absent_headers.empty()) {
        return say("compile.doubt.absent", {join(error.absent_headers, ", ")});
    }
    if (error.source == nullptr || error.involves_probes) {
        return say("compile.doubt.no_place");
    }
    if (const std::set<std::string> macros = outside_macros(sources); !macros.empty()) {
        return say("compile.doubt.macro", {printable(*macros.begin())});
    }
    if (const std::string name = unknown_name(error.message);
        !first_in_build_file(submission, sources[0]->name, {name}).empty()) {
        return say("compile.doubt.macro", {name});
    }
    return is_rejected_everywhere(error.message) ? Text() : say("compile.doubt.dialect");
}

bool lacks_semicolon_anywhere(const Diagnosis& error, const Sources& sources) {
    if (!error.message.starts_with("error: expected ';'") || !error.byte || error.involves_probes ||
        !error.absent_headers.empty() || !outside_macros(sources).empty()) {
        return false;
    }
    // Clang reads C++17, where these are plain names, and has none of OpenCV's macros.
    const auto is_read_otherwise = [](const std::string& loose) {
        return is_one_of(loose, {"concept", "requires", "consteval", "constinit", "coawait",
                                 "coreturn", "coyield", "char8t"});
    };
    const std::string line = line_text(error);
    const std::string rest = trimmed(line.substr(*error.byte));
    return (rest.empty() || rest.starts_with("//") || rest.starts_with('}')) &&
           !contains(line, "CV_") && std::ranges::all_of(sources, [&](const Source* source) {
               return mentions_of(*source, is_read_otherwise).empty();
           });
}

std::string macro_of_build_file(const Submission& submission, const Sources& sources) {
    return printable(first_in_build_file(submission, sources[0]->name, outside_macros(sources)));
}

}  // namespace rasterlab
