#include "common/grader/compile/staging.hpp"

#include <fmt/format.h>

#include <algorithm>

#include "common/grader/intake/file_kinds.hpp"
#include "common/grader/source/directives.hpp"
#include "common/grader/source/functions.hpp"
#include "common/grader/source/trimming.hpp"
#include "common/support/strings.hpp"

namespace rasterlab {
namespace {

struct Edit {
    size_t begin;
    size_t end;
    std::string text;
};

Edit insertion(size_t at, std::string text) {
    return {at, at, std::move(text)};
}

std::string edited(const std::string& text, std::vector<Edit> edits) {
    std::ranges::stable_sort(edits, {}, &Edit::begin);
    std::string result;
    size_t copied = 0;
    for (const Edit& edit : edits) {
        result.append(text, copied, edit.begin - copied).append(edit.text);
        copied = edit.end;
    }
    // Two, in case the last line ends in a backslash.
    return result.append(text, copied).append("\n\n");
}

void add_file(Staged& staged, const fs::path& path, const std::string& text) {
    write_for_jobs(staged.files.emplace_back(path), text);
}

/// What to include in its place, or nothing to leave it alone.
std::string respelled(const Submission& submission, const Source& source, const Include& include,
                      const fs::path& folder, Staged& staged) {
    if (const Source* header = submission.resolve(source, include, staged.sources[0]->name)) {
        const auto found = std::ranges::find(staged.sources, header);
        return "\"" + staged_name(found - staged.sources.begin()) + "\"";
    }
    if (const std::string library = library_header(include.path); !library.empty()) {
        return library.starts_with("opencv2/") ? "<opencv.hpp>" : "<" + library + ">";
    }
    if (include.path.starts_with('/')) {
        return {};
    }
    // Included only if this machine has it: <Windows.h>, say, may serve only code that is left out.
    const size_t index = staged.outside_headers.size();
    const std::string name = fmt::format("outside-{}.hpp", index);
    staged.outside_headers.push_back(include.path);
    add_file(staged, folder / name,
             fmt::format("#if __has_include(<{0}>)\n#include <{0}>\n#else\n"
                         "#pragma message(\"{1}{2}.\")\n#endif\n",
                         contains(include.path, "/") ? include.path : lower_case(include.path),
                         kAbsentMark, index));
    return "\"" + name + "\"";
}

/// Token by token, so that directives and line ends stay.
void leave_out(const Source& source, TokenRange range, std::vector<Edit>& edits, Staged& staged) {
    for (const auto& [text, begin, end] : tokens_in(source, range)) {
        staged.left_out_words.insert(text);
        edits.push_back({begin, end, std::string(std::ranges::count(text, '\n'), '\n')});
    }
}

/// Without `#line`, the lines that errors and crashes name are the lines of the student's file.
void drop_line_directives(const Source& source, std::vector<Edit>& edits) {
    // A '#' alone is a directive that does nothing.
    for (const Spelled& token : renumbering_tokens(source)) {
        edits.push_back({token.begin, token.end, ""});
    }
}

void expose_wanted(const Source& source, const BuildPlan& plan, std::vector<Edit>& edits) {
    // Otherwise an inline or static function that nothing calls would leave no symbol to be found.
    for (const Definition& definition : source.definitions) {
        if (plan.wants(definition.name) && !is_qualified(source, definition)) {
            edits.push_back(insertion(token_at(source, definition.name_token()).begin,
                                      "__attribute__((used)) "));
        }
    }
    // A declaration that takes a float would be called in place of a definition that takes a
    // double.
    const auto is_wanted = [&](std::string_view name) { return plan.wants(name); };
    if (base_name(source.name) == plan.interface_header && only_declares(source, is_wanted)) {
        for (const Spelled& token : tokens_in(source, source.code.whole())) {
            if (is_wanted(token.text)) {
                edits.push_back(insertion(token.end, "_as_handed_out"));
            }
        }
    }
}

void add_watches(const Source& source, const BuildPlan& plan, std::vector<Edit>& edits) {
    for (size_t i = 0; i < plan.watched.size(); ++i) {
        const auto& [home, definition, watcher] = plan.watched[i];
        if (home == &source) {
            edits.push_back(insertion(
                token_at(source, definition->body).end,
                fmt::format(" RASTERLAB_WATCH({}, {}, {}, {}) ", i, watcher, definition->name,
                            join(parameter_names(source, *definition), ", "))));
        }
    }
}

void add_reroutes(const Source& source, const BuildPlan& plan,
                  const std::vector<TokenRange>& left_out, std::vector<Edit>& edits) {
    for (const Rerouted& one : plan.rerouted) {
        const auto holds_it = [&](TokenRange range) {
            return range.begin <= one.expression.begin && one.expression.begin < range.end;
        };
        if (one.source == &source && std::ranges::none_of(left_out, holds_it)) {
            edits.push_back(insertion(text_of(source, one.expression).begin,
                                      "rasterlab_probe::" + one.through + "("));
            edits.push_back(insertion(text_of(source, one.expression).end, ")"));
        }
    }
}

std::string callee_of(const Probe& probe, const std::string& name, const Staged& staged) {
    if (probe.scope.empty()) {
        return name;
    }
    return fmt::format(fmt::runtime(is_class(staged.sources, probe.scope)
                                        ? "rasterlab_probe::instance<::{}>(rasterlab_given...).{}"
                                        : "::{}::{}"),
                       probe.scope, name);
}

std::string probes_text(size_t unit, const BuildPlan& plan, const Staging& staging,
                        const Staged& staged) {
    std::string text;
    for (size_t i = 0; i < staging.probes.size(); ++i) {
        const Probe& probe = staging.probes[i];
        const Wanted& wanted = plan.wanted[probe.wanted];
        // Another unit need not know the namespace, and naming it there would be an error.
        if (probe.unit.value_or(unit) == unit) {
            text += fmt::format("RASTERLAB_ENTRY({}, {}, {})\n", entry_name(unit, i), wanted.forms,
                                callee_of(probe, wanted.name, staged));
        }
    }
    return text;
}

std::string prologue_text(const Staging& staging) {
    std::string text = "#include <stand_in.hpp>\n";
    text += staging.probes.empty() ? "" : "#include <calling.hpp>\n";
    for (const std::string& name : staging.own_names) {
        text += fmt::format("#undef {0}\n#define {0} own_{0}\n", name);
    }
    return text;
}

Trimming trimming_for(const BuildPlan& plan, const Staging& staging, const Sources& sources) {
    std::vector<std::string_view> roots(plan.also_called.begin(), plan.also_called.end());
    for (const Wanted& wanted : plan.wanted) {
        roots.emplace_back(wanted.name);
    }
    if (plan.has_main) {
        roots.emplace_back("main");
    }
    return trim(sources, roots, staging.broken);
}

}  // namespace

std::string staged_name(size_t index) {
    return fmt::format("{}{}.cpp", kStagedPrefix, index);
}

std::string entry_name(size_t unit, size_t probe) {
    return fmt::format("rasterlab_entry_{}_{}", unit, probe);
}

bool is_class(const Sources& sources, const std::string& scope) {
    const std::string name = scope.substr(scope.rfind(':') + 1);
    return std::ranges::any_of(sources, [&](const Source* source) {
        return has_phrase(*source, {"class", name}) || has_phrase(*source, {"struct", name});
    });
}

Staged stage(const Submission& submission, const BuildPlan& plan, const Staging& staging,
             const fs::path& folder) {
    Staged staged;
    staged.sources = submission.closure(plan.units);
    Trimming trimming =
        staging.is_trimmed ? trimming_for(plan, staging, staged.sources) : Trimming();
    add_file(staged, folder / kPrologueName, prologue_text(staging));
    for (size_t index = 0; index < staged.sources.size(); ++index) {
        const Source& source = *staged.sources[index];
        std::vector<Edit> edits;
        for (const Definition& definition : source.definitions) {
            if (!staging.is_trimmed || trimming.kept.definitions.contains(&definition)) {
                for (const Spelled& token : tokens_in(source, definition.after_name())) {
                    staged.kept_words.insert(token.text);
                }
            }
        }
        if (staging.is_trimmed) {
            for (const TokenRange range : trimming.left_out[&source]) {
                leave_out(source, range, edits, staged);
            }
            expose_wanted(source, plan, edits);
        }
        drop_line_directives(source, edits);
        add_watches(source, plan, edits);
        // Without probes there is no calling.hpp.
        if (!staging.probes.empty()) {
            add_reroutes(source, plan, trimming.left_out[&source], edits);
        }
        for (const Include& include : source.includes) {
            const std::string target = respelled(submission, source, include, folder, staged);
            if (!target.empty()) {
                edits.push_back({include.begin, include.end, target});
            }
        }
        std::string text = edited(source.code.text, edits);
        if (index < plan.units.size() && !staging.probes.empty()) {
            const std::string name = fmt::format("{}{}.hpp", kProbesPrefix, index);
            add_file(staged, folder / name, probes_text(index, plan, staging, staged));
            text += "#include \"" + name + "\"\n";
        }
        add_file(staged, folder / staged_name(index), text);
        staged.texts.push_back(std::move(text));
    }
    for (const Source* unit : plan.units) {
        const Sources read = submission.closure({unit}, plan.units[0]->name);
        std::set<fs::path>& unread = staged.unread.emplace_back();
        for (size_t index = 0; index < staged.sources.size(); ++index) {
            if (!has(read, staged.sources[index])) {
                unread.insert(folder / staged_name(index));
            }
        }
    }
    return staged;
}

}  // namespace rasterlab
