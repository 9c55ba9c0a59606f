#include "common/grader/compile/attempt.hpp"

#include <algorithm>

#include "common/grader/base/digest.hpp"
#include "common/grader/base/regex.hpp"
#include "common/grader/compile/link.hpp"
#include "common/grader/compile/tools.hpp"
#include "common/support/strings.hpp"

namespace rasterlab {
namespace {

/// One list for each unit.
using UnitSymbols = std::vector<std::vector<Symbol>>;

constexpr size_t kMaxProbes = 64;

Strings flags_for(Dialect dialect, const Kit& kit, const BuildPlan& plan, const Staged& staged) {
    const auto any_word = [&](const auto& is_sign) {
        return std::ranges::any_of(staged.kept_words, is_sign);
    };
    const bool needs_full =
        any_word([&](std::string_view word) { return has(plan.rarer_words, word); });
    const bool uses_opencv =
        any_word([](std::string_view word) {
            return lower_case(word).starts_with("cv") || is_one_of(word, {"MIN", "MAX", "uchar"});
        }) ||
        std::ranges::any_of(staged.sources, [](const Source* source) {
            return has_phrase(*source, {"using", "namespace", "cv"});
        });
    Strings flags = dialect == Dialect::plain
                        ? Strings{"-std=gnu++17", "-include", kit.folder / "portability.hpp"}
                        : prelude_flags(kit, needs_full);
    if (dialect == Dialect::plain || (dialect == Dialect::gcc && uses_opencv)) {
        flags.emplace_back("-DRASTERLAB_REAL_OPENCV");
    }
    if (plan.keeps_lines) {
        flags = flags + Strings{"-gdwarf-4", "-g1"};
    }
    return flags + Strings{"-I", kit.folder, "-include", kPrologueName};
}

CompileMemo::Errors compile_unit(const Strings& command, const Kit& kit, const Staged& staged,
                                 const Scratch& scratch) {
    const JobEnd end = run_tool(tool_job(command, scratch.path(), kit.folder), kit);
    if (end.succeeded()) {
        return std::nullopt;
    }
    for (const fs::path& file : staged.files) {
        if (!fs::exists(file)) {
            throw GraderError(file.string() + " was removed during grading. Grade again");
        }
    }
    if (diagnose(end.errors, staged).source == nullptr) {
        require_working(kit);
    }
    return end.errors;
}

std::string key_of(const Strings& command, const Staged& staged, size_t unit) {
    std::string parts = join(command, "\n");
    for (const fs::path& file : staged.files) {
        parts += staged.unread[unit].contains(file) ? "" : digest_of_file(file);
    }
    return sha256_hex(parts);
}

std::optional<Diagnosis> compile_units(size_t count, const Source* suspect, const Kit& kit,
                                       const Strings& flags, const Staged& staged,
                                       const Scratch& scratch, CompileMemo* memo) {
    const auto units = staged.sources.begin();
    const size_t first = std::find(units, units + count, suspect) - units;
    for (size_t turn = 0; turn < count; ++turn) {
        const size_t unit = (first + turn) % count;
        const std::string object = staged_name(unit) + ".o";
        const Strings command =
            kit.command + flags + Strings{"-c", staged_name(unit), "-o", object};
        const auto compile = [&] { return compile_unit(command, kit, staged, scratch); };
        if (const CompileMemo::Errors errors =
                memo != nullptr
                    ? memo->once(key_of(command, staged, unit), scratch.path() / object, compile)
                    : compile()) {
            return diagnose(*errors, staged);
        }
    }
    return std::nullopt;
}

/// A name that the failing line declares, and that Linux's headers take while Windows' do not.
std::string taken_name(const Diagnosis& diagnosis, const Strings& known) {
    static const auto declaration =
        regex_of(R"(\b(?:float|double|int|auto|const|constexpr)\s+(?:[^;()]*?,\s*)??)"
                 R"((M_[A-Z0-9_]+|[jy][01n]|gamma|index|random|linux|unix)\s*[=;,({])");
    std::string line = line_text(diagnosis).substr(0, 300);
    for (std::smatch match; std::regex_search(line, match, declaration);) {
        if (!has(known, match.str(1))) {
            return match.str(1);
        }
        line[match.position(1)] = '_';
    }
    return {};
}

/// The function that the error is in, unless it is one that the plan is for.
const Definition* bystander_at(const Diagnosis& error, const BuildPlan& plan) {
    if (error.source == nullptr) {
        return nullptr;
    }
    const Source& source = *error.source;
    const auto after = std::partition_point(
        source.definitions.begin(), source.definitions.end(),
        [&](const Definition& one) { return line_of(source, one.end - 1) < error.line; });
    const bool is_inside =
        after != source.definitions.end() && line_of(source, after->parameters) <= error.line;
    // Without one of several overloads, a call might go to another unnoticed.
    return is_inside && after->name != "main" &&
                   std::ranges::none_of(plan.wanted,
                                        [&](const Wanted& one) {
                                            return one.name == after->name && !one.is_dispensable;
                                        }) &&
                   definitions_of(source, after->name).size() == 1
               ? &*after
               : nullptr;
}

/// Changes the staging so that the error may go away. False if nothing is left to try.
bool work_around(const Diagnosis& error, const BuildPlan& plan, const Attempt& attempt,
                 Staging& staging) {
    constexpr size_t kMaxChanges = 8;
    if (staging.own_names.size() + staging.broken.size() >= kMaxChanges) {
        return false;
    }
    if (const std::string name = taken_name(error, staging.own_names); !name.empty()) {
        staging.own_names.push_back(name);
        return true;
    }
    const Definition* bystander = staging.is_trimmed ? bystander_at(error, plan) : nullptr;
    return bystander != nullptr && !attempt.needed.contains(bystander) &&
           staging.broken.insert(bystander).second;
}

/// Those of the functions left out whose name the message has between those marks.
std::set<const Definition*> missed_in(const std::string& message, const Staging& staging,
                                      const char* before, const char* after) {
    std::set<const Definition*> missed = staging.broken;
    std::erase_if(missed, [&](const Definition* one) {
        return !contains(message, before + one->name + after);
    });
    return missed;
}

bool has_symbol(const std::vector<Symbol>& symbols, const std::string& name, bool is_defined) {
    return std::ranges::any_of(symbols, [&](const Symbol& symbol) {
        return symbol.name == name && (symbol.kind != Symbol::Kind::undefined) == is_defined;
    });
}

std::vector<Entry> entries_in(const UnitSymbols& units, const BuildPlan& plan,
                              const std::vector<Probe>& probes) {
    std::vector<Entry> entries;
    for (size_t i = 0; i < probes.size(); ++i) {
        const std::string& name = plan.wanted[probes[i].wanted].name;
        for (size_t unit = 0; unit < units.size(); ++unit) {
            const std::vector<Symbol>& symbols = units[unit];
            const std::string entry = entry_name(unit, i);
            const auto form = std::ranges::find_if(symbols, [&](const Symbol& symbol) {
                return symbol.scope == entry && symbol.name == "rasterlab_form";
            });
            const bool is_only_declared =
                has_symbol(symbols, name, false) && !has_symbol(symbols, name, true);
            if (form != symbols.end() && form->bytes > 1 && !is_only_declared) {
                entries.push_back({probes[i], form->bytes - 2, entry});
                break;
            }
        }
    }
    return entries;
}

bool has_entry(const std::vector<Entry>& entries, size_t wanted) {
    return std::ranges::any_of(entries,
                               [&](const Entry& entry) { return entry.probe.wanted == wanted; });
}

/// Adds probes for the functions still unfound, in the namespaces and classes where the symbols
/// show them. A class that has one of the functions is asked for all, as unused members leave none.
bool add_probes(const UnitSymbols& units, const BuildPlan& plan, const std::vector<Entry>& entries,
                const Staged& staged, std::vector<Probe>& probes) {
    const size_t before = probes.size();
    for (size_t unit = 0; unit < units.size(); ++unit) {
        for (const Symbol& symbol : units[unit]) {
            const auto named = std::ranges::find(plan.wanted, symbol.name, &Wanted::name);
            if (named == plan.wanted.end() || symbol.scope.empty() ||
                symbol.kind == Symbol::Kind::undefined) {
                continue;
            }
            const bool asks_for_all = named->is_official && is_class(staged.sources, symbol.scope);
            for (size_t wanted = 0; wanted < plan.wanted.size(); ++wanted) {
                const Probe probe{wanted, symbol.scope, unit};
                if ((asks_for_all || plan.wanted[wanted].name == symbol.name) &&
                    !has_entry(entries, wanted) && probes.size() < kMaxProbes &&
                    !has(probes, probe)) {
                    probes.push_back(probe);
                }
            }
        }
    }
    return probes.size() > before;
}

Library library_of(std::string bytes, std::vector<Entry> entries, const UnitSymbols& units,
                   const BuildPlan& plan, const Staged& staged) {
    Library library{std::move(bytes), std::move(entries), {}, staged.sources, units.size()};
    for (const std::vector<Symbol>& symbols : units) {
        append(library.symbols, symbols);
    }
    for (size_t i = 0; i < plan.wanted.size(); ++i) {
        const std::string& name = plan.wanted[i].name;
        library.may_have_lost_function =
            library.may_have_lost_function ||
            (plan.wanted[i].is_official && !has_entry(library.entries, i) &&
             !has_symbol(library.symbols, name, true) && staged.left_out_words.contains(name));
    }
    return library;
}

}  // namespace

std::variant<Library, Failure> try_build(Toolchain& toolchain, const Submission& submission,
                                         BuildPlan plan, const Attempt& attempt) {
    const Kit& kit = attempt.dialect == Dialect::quick ? toolchain.fast() : toolchain.gcc();
    Staging staging{attempt.is_trimmed};
    for (size_t i = 0; attempt.has_probes && i < plan.wanted.size(); ++i) {
        const Wanted& wanted = plan.wanted[i];
        const size_t unit = std::ranges::find(plan.units, wanted.unit) - plan.units.begin();
        staging.probes.push_back(
            {i, wanted.scope, unit < plan.units.size() ? std::optional(unit) : std::nullopt});
    }
    Failure last_failure{};
    // Each further round has learned a name, a scope or a unit from the one before.
    while (true) {
        const Scratch scratch;
        const Staged staged = stage(submission, plan, staging, scratch.path());
        const Strings flags = flags_for(attempt.dialect, kit, plan, staged);
        if (const auto error = compile_units(plan.units.size(), attempt.suspect, kit, flags, staged,
                                             scratch, toolchain.memo())) {
            // Leaving out a function that is needed only brings an error about its name.
            last_failure.needed = missed_in(error->message, staging, "'", "'");
            if (!last_failure.needed.empty()) {
                return last_failure;
            }
            last_failure = {Failure::Step::compile, *error};
            if (!work_around(*error, plan, attempt, staging)) {
                return last_failure;
            }
            continue;
        }
        UnitSymbols units;
        for (size_t unit = 0; unit < plan.units.size(); ++unit) {
            units.push_back(read_symbols(scratch.path() / (staged_name(unit) + ".o"), kit));
        }
        const std::vector<Entry> entries = entries_in(units, plan, staging.probes);
        if (attempt.has_probes && add_probes(units, plan, entries, staged, staging.probes)) {
            continue;
        }
        Strings exported = plan.has_main ? Strings{"main"} : Strings();
        for (const Entry& entry : entries) {
            exported.push_back(entry.symbol);
        }
        const Linked linked = link_units(submission, plan, exported, toolchain.fast(), scratch);
        if (linked.further_unit != nullptr) {
            plan.units.push_back(linked.further_unit);
        } else if (linked.is_undefined) {
            last_failure.needed = missed_in("::" + linked.error, staging, "::", "(");
            return staging.broken.empty() ? Failure{Failure::Step::undefined, {linked.error}}
                                          : last_failure;
        } else if (!linked.error.empty()) {
            require_working(toolchain.fast());
            return Failure{Failure::Step::link, {linked.error}};
        } else {
            return library_of(linked.bytes, entries, units, plan, staged);
        }
    }
}

}  // namespace rasterlab
