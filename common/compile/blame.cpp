#include "common/compile/blame.hpp"

#include <algorithm>

#include "common/intake/file_kinds.hpp"
#include "common/text/regex.hpp"
#include "common/text/strings.hpp"
#include "common/text/unicode.hpp"

namespace rasterlab {
namespace {

using Sources = std::vector<const Source*>;

/// The macros that the sources test and never define, which leaves out include guards.
std::set<std::string> outside_macros(const Sources& sources) {
    std::set<std::string> tested;
    std::set<std::string> defined = {"defined", "__cplusplus", "true", "false"};
    for (const Source* source : sources) {
        for (const Directive& directive : source->code.directives) {
            const std::string_view kind = source->code.spelling(directive[0]);
            for (size_t i = 1; i < directive.size(); ++i) {
                if (kind == "define" && i == 1) {
                    defined.emplace(source->code.spelling(directive[i]));
                } else if (contains(kind, "if") && directive[i].kind == Token::Kind::word) {
                    tested.emplace(source->code.spelling(directive[i]));
                }
            }
        }
    }
    std::erase_if(tested, [&](const std::string& name) { return defined.contains(name); });
    return tested;
}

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

std::string macro_of_build_file(const Submission& submission, const Sources& sources) {
    return printable(first_in_build_file(submission, sources[0]->name, outside_macros(sources)));
}

}  // namespace rasterlab
