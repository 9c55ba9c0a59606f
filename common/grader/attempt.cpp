#include "common/grader/attempt.hpp"

#include <algorithm>
#include <regex>

#include "common/grader/link.hpp"
#include "common/grader/tools.hpp"
#include "common/text/strings.hpp"

namespace rasterlab {
namespace {

using Words = std::vector<std::string>;
/// One list for each unit.
using UnitSymbols = std::vector<std::vector<Symbol>>;

constexpr size_t kMaxProbes = 64;

Words flags_for(Dialect dialect, const Kit& kit, const Staged& staged) {
    const auto any_word = [&](const auto& is_sign) {
        return std::any_of(staged.kept_words.begin(), staged.kept_words.end(), is_sign);
    };
    const bool uses_algebra = any_word([](std::string_view word) {
        return is_one_of(word, {"transpose", "inverse", "block", "topLeftCorner", "row", "col",
                                "cross", "Matrix3f", "Vector4f", "AngleAxisf", "Affine3f"});
    });
    const bool uses_opencv =
        any_word([](std::string_view word) {
            return lower_case(word).starts_with("cv") || is_one_of(word, {"MIN", "MAX", "uchar"});
        }) ||
        std::any_of(staged.sources.begin(), staged.sources.end(), [](const Source* source) {
            return has_phrase(*source, {"using", "namespace", "cv"});
        });
    Words flags = dialect == Dialect::plain
                      ? Words{"-std=gnu++17", "-include", kit.folder / "portability.hpp"}
                      : prelude_flags(kit, uses_algebra);
    if (dialect == Dialect::plain || (dialect == Dialect::gcc && uses_opencv)) {
        flags.emplace_back("-DRASTERLAB_REAL_OPENCV");
    }
    return flags + Words{"-I", kit.folder, "-include", kPrologueName};
}

std::optional<Diagnosis> compile_units(size_t count, const Kit& kit, const Words& flags,
                                       const Staged& staged, const Scratch& scratch) {
    for (size_t unit = 0; unit < count; ++unit) {
        const Words files = {"-c", staged_name(unit), "-o", staged_name(unit) + ".o"};
        const JobEnd end =
            run_tool(tool_job(kit.command + flags + files, scratch.path(), kit.folder), kit);
        if (end.succeeded()) {
            continue;
        }
        for (const fs::path& file : staged.files) {
            if (!fs::exists(file)) {
                throw GraderError(file.string() + " was removed during grading. Grade again");
            }
        }
        Diagnosis diagnosis = diagnose(end.errors, staged);
        if (diagnosis.source == nullptr) {
            require_working(kit);
        }
        return diagnosis;
    }
    return std::nullopt;
}

/// A name that the failing line declares, and that Linux's headers take while Windows' do not.
std::string taken_name(const Diagnosis& diagnosis) {
    static const std::regex declaration(
        R"(\b(?:float|double|int|auto|const|constexpr)\s+)"
        R"((M_[A-Z0-9_]+|[jy][01n]|gamma|index|random|linux|unix)\s*[=;,({])");
    const std::string line = line_text(diagnosis).substr(0, 1000);
    std::smatch match;
    return std::regex_search(line, match, declaration) ? match.str(1) : "";
}

bool has_symbol(const std::vector<Symbol>& symbols, const std::string& name, bool is_defined) {
    return std::any_of(symbols.begin(), symbols.end(), [&](const Symbol& symbol) {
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
            const auto form =
                std::find_if(symbols.begin(), symbols.end(), [&](const Symbol& symbol) {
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
    return std::any_of(entries.begin(), entries.end(),
                       [&](const Entry& entry) { return entry.probe.wanted == wanted; });
}

/// Adds probes for the functions still unfound, in the namespaces and classes where the symbols
/// show them. A class that has one of the functions is asked for all, as unused members leave none.
bool add_probes(const UnitSymbols& units, const BuildPlan& plan, const std::vector<Entry>& entries,
                const Staged& staged, std::vector<Probe>& probes) {
    const size_t before = probes.size();
    for (size_t unit = 0; unit < units.size(); ++unit) {
        for (const Symbol& symbol : units[unit]) {
            const auto named =
                std::find_if(plan.wanted.begin(), plan.wanted.end(),
                             [&](const Wanted& one) { return one.name == symbol.name; });
            if (named == plan.wanted.end() || symbol.scope.empty() ||
                symbol.kind == Symbol::Kind::undefined) {
                continue;
            }
            const bool asks_for_all = named->is_official && is_class(staged.sources, symbol.scope);
            for (size_t wanted = 0; wanted < plan.wanted.size(); ++wanted) {
                const Probe probe{wanted, symbol.scope, unit};
                if ((asks_for_all || plan.wanted[wanted].name == symbol.name) &&
                    !has_entry(entries, wanted) && probes.size() < kMaxProbes &&
                    std::count(probes.begin(), probes.end(), probe) == 0) {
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
        library.symbols.insert(library.symbols.end(), symbols.begin(), symbols.end());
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

std::variant<Library, Failure> try_build(Toolchain& toolchain, Submission& submission,
                                         BuildPlan plan, const Attempt& attempt) {
    const Kit& kit = attempt.dialect == Dialect::quick ? toolchain.fast() : toolchain.gcc();
    Staging staging{attempt.is_trimmed};
    for (size_t i = 0; attempt.has_probes && i < plan.wanted.size(); ++i) {
        staging.probes.push_back({i, ""});
    }
    // Each further round has learned a name, a scope or a unit from the one before.
    while (true) {
        const Scratch scratch;
        const Staged staged = stage(submission, plan, staging, scratch.path());
        const Words flags = flags_for(attempt.dialect, kit, staged);
        if (const auto error = compile_units(plan.units.size(), kit, flags, staged, scratch)) {
            const std::string name = taken_name(*error);
            Words& own_names = staging.own_names;
            if (name.empty() || own_names.size() >= 8 ||
                std::count(own_names.begin(), own_names.end(), name) > 0) {
                return Failure{Failure::Step::compile, *error};
            }
            own_names.push_back(name);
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
        Words exported = plan.has_main ? Words{"main"} : Words();
        for (const Entry& entry : entries) {
            exported.push_back(entry.symbol);
        }
        const Linked linked = link_units(submission, plan, exported, toolchain.fast(), scratch);
        if (linked.further_unit != nullptr) {
            plan.units.push_back(linked.further_unit);
        } else if (linked.is_undefined) {
            return Failure{Failure::Step::undefined, {linked.error}};
        } else if (!linked.error.empty()) {
            require_working(toolchain.fast());
            return Failure{Failure::Step::link, {linked.error}};
        } else {
            return library_of(linked.bytes, entries, units, plan, staged);
        }
    }
}

}  // namespace rasterlab
