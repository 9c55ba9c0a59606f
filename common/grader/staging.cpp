#include "common/grader/staging.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <map>
#include <unordered_set>

#include "common/intake/file_kinds.hpp"
#include "common/io/digest.hpp"
#include "common/text/strings.hpp"

namespace rasterlab {
namespace {

using Words = std::unordered_set<std::string_view>;
using Statements = std::set<const Statement*>;

constexpr const char* kOpenCvStandIn =
    "namespace cv {}\n#define CV_PI 3.1415926535897932384626433832795\n";

/// Whether it is safe to leave out when its name is never used.
bool is_optional(const Source& source, const Statement& statement) {
    // The language calls these without naming them.
    if (!source.is_balanced || statement.name.empty() || statement.is_qualified ||
        statement.is_run_on || is_one_of(statement.name, {"begin", "end", "get", "swap"})) {
        return false;
    }
    if (statement.is_function()) {
        // With nothing before its name, it is a macro's work and may define anything.
        return statement.parameters > statement.tokens.begin + 1 &&
               !mentions(source, {statement.tokens.begin, statement.body}, "constructor");
    }
    // A global window or rasterizer, whose constructor is in code that we do not link.
    const size_t first = statement.tokens.begin;
    return is_one_of(source.code[source.code[first] == "static" ? first + 1 : first],
                     {"rst", "cv", "Triangle"});
}

void add_words(const Source& source, const std::vector<Token>& tokens, TokenRange range,
               std::vector<std::string_view>& words) {
    for (size_t i = range.begin; i < range.end; ++i) {
        if (tokens[i].kind == Token::Kind::word) {
            words.push_back(source.code.spelling(tokens[i]));
        }
    }
}

/// Moves out of `unused` whatever the probes can reach, and returns every word that is then in use.
Words find_reachable(const std::vector<const Source*>& sources, const BuildPlan& plan,
                     Statements& unused) {
    std::multimap<std::string_view, std::pair<const Source*, const Statement*>> waiting;
    std::vector<std::string_view> pending;
    for (const Probe& probe : plan.probes) {
        pending.emplace_back(probe.function->name);
    }
    for (const Source* source : sources) {
        bool pastes_names = false;
        for (const Directive& directive : source->code.directives) {
            if (source->code.spelling(directive.tokens[0]) == "define") {
                add_words(*source, directive.tokens, {1, directive.tokens.size()}, pending);
                pastes_names =
                    pastes_names || contains(source->code.text.substr(
                                                 directive.begin, directive.end - directive.begin),
                                             "##");
            }
        }
        for (const Statement& statement : source->statements) {
            if (is_optional(*source, statement) && (!pastes_names || statement.name == "main")) {
                waiting.emplace(statement.name, std::pair(source, &statement));
                unused.insert(&statement);
            } else {
                add_words(*source, source->code.tokens, statement.tokens, pending);
            }
        }
    }
    Words used;
    while (!pending.empty()) {
        const std::string_view word = pending.back();
        pending.pop_back();
        if (word == "main" || !used.insert(word).second) {
            continue;
        }
        const auto [first, last] = waiting.equal_range(word);
        for (auto entry = first; entry != last; ++entry) {
            const auto [source, statement] = entry->second;
            unused.erase(statement);
            add_words(*source, source->code.tokens, statement->tokens, pending);
        }
    }
    return used;
}

bool uses_opencv(const std::vector<const Source*>& sources, const Statements& unused,
                 const Words& used) {
    for (const Source* source : sources) {
        for (const Statement& statement : source->statements) {
            if (!unused.contains(&statement) && mentions(*source, statement.tokens, "cv") &&
                !mentions(*source, statement.tokens, "namespace")) {
                return true;
            }
        }
    }
    return std::any_of(used.begin(), used.end(), [](std::string_view word) {
        // These are the names that OpenCV puts outside its namespace, and its commonest inside.
        return (word.starts_with("CV_") && word != "CV_PI") ||
               (word.starts_with("cv") && word != "cv") ||
               is_one_of(word, {"MIN", "MAX", "uchar", "schar", "int64", "uint64", "Mat"});
    });
}

bool uses_algebra(const std::vector<const Source*>& sources, const Statements& unused) {
    for (const Source* source : sources) {
        for (const Statement& statement : source->statements) {
            const bool is_live = statement.is_function() && !unused.contains(&statement);
            for (size_t i = statement.body; is_live && i < statement.tokens.end; ++i) {
                if (is_one_of(source->code[i],
                              {"transpose", "inverse", "block", "topLeftCorner", "row", "col",
                               "cross", "Matrix3f", "Vector4f", "AngleAxisf", "Affine3f"})) {
                    return true;
                }
            }
        }
    }
    return false;
}

/// Writes a header that includes `target` if this machine has it: <windows.h>, say, is used only
/// by code that we leave out.
std::string optional_include(const std::string& target, const fs::path& folder) {
    const std::string name = "optional-" + sha256_hex(target).substr(0, 16) + ".hpp";
    write_for_jobs(folder / name,
                   fmt::format("#if __has_include({0})\n#include {0}\n#endif\n", target));
    return "\"" + name + "\"";
}

/// What to include in its place, or nothing to leave it alone.
std::string respelled(Submission& submission, const Source& source, const Include& include,
                      const fs::path& folder, Staged& staged) {
    if (const Source* header = submission.resolve(source, include)) {
        const auto found = std::find(staged.sources.begin(), staged.sources.end(), header);
        return "\"" + staged_name(found - staged.sources.begin()) + "\"";
    }
    const std::string library = library_header(include.path);
    if (library.starts_with("opencv2/")) {
        return staged.uses_opencv ? "<opencv2/opencv.hpp>" : "\"no-opencv.hpp\"";
    }
    if (!library.empty()) {
        return "<" + library + ">";
    }
    if (include.path.starts_with('/') || contains(include.path, "..")) {
        staged.absent_headers.push_back(include.path);
        return include.path.starts_with('/') ? ""
                                             : optional_include("\"" + include.path + "\"", folder);
    }
    if (include.is_quoted) {
        staged.absent_headers.push_back(include.path);
    }
    // Windows finds <Math.h> too.
    const bool is_plain_name = !contains(include.path, "/");
    return optional_include("<" + (is_plain_name ? lower_case(include.path) : include.path) + ">",
                            folder);
}

struct Edit {
    size_t begin;
    size_t end;
    std::string text;
};

std::string edited(const std::string& text, std::vector<Edit> edits) {
    std::stable_sort(edits.begin(), edits.end(),
                     [](const Edit& a, const Edit& b) { return a.begin < b.begin; });
    std::string result;
    size_t copied = 0;
    for (const Edit& edit : edits) {
        result.append(text, copied, edit.begin - copied).append(edit.text);
        copied = edit.end;
    }
    return result.append(text, copied).append("\n");
}

}  // namespace

std::string entry_name(size_t probe) {
    return "rasterlab_entry_" + std::to_string(probe);
}

std::string staged_name(size_t index) {
    return "student-" + std::to_string(index) + ".cpp";
}

Staged stage(Submission& submission, const BuildPlan& plan, const fs::path& folder,
             bool force_opencv) {
    Staged staged;
    staged.sources = submission.closure(plan.units);
    const std::vector<const Source*>& sources = staged.sources;
    for (const Source* unit : plan.units) {
        staged.units.push_back(
            staged_name(std::find(sources.begin(), sources.end(), unit) - sources.begin()));
    }
    Statements unused;
    const Words used = find_reachable(sources, plan, unused);
    staged.uses_opencv = force_opencv || uses_opencv(sources, unused, used);
    staged.uses_algebra = uses_algebra(sources, unused);
    write_for_jobs(folder / "no-opencv.hpp", kOpenCvStandIn);

    for (size_t index = 0; index < sources.size(); ++index) {
        const Source& source = *sources[index];
        const std::vector<Token>& tokens = source.code.tokens;
        std::string text = source.code.text;
        for (const Statement& statement : source.statements) {
            const bool is_left_out =
                unused.contains(&statement) || plan.left_out.contains(&statement);
            // Token by token, so that directives within it stay.
            for (size_t i = statement.tokens.begin; is_left_out && i < statement.tokens.end; ++i) {
                blank(text, tokens[i].begin, tokens[i].end);
            }
        }
        std::vector<Edit> edits;
        for (const Include& include : source.includes) {
            const std::string target = respelled(submission, source, include, folder, staged);
            if (!target.empty()) {
                edits.push_back({include.begin, include.end, "#include " + target});
            }
        }
        for (size_t i = 0; i < plan.probes.size(); ++i) {
            const Probe& probe = plan.probes[i];
            if (probe.source == &source &&
                is_one_of(source.code[probe.function->tokens.end - 1], {"}", ";"})) {
                const size_t after = tokens[probe.function->tokens.end - 1].end;
                edits.push_back({after, after,
                                 fmt::format(" RASTERLAB_ENTRY({}, {}, {})", entry_name(i),
                                             probe.callee, probe.arguments)});
            }
        }
        write_for_jobs(folder / staged_name(index), edited(text, edits));
    }
    return staged;
}

}  // namespace rasterlab
