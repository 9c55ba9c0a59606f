#include "common/grader/driver/program.hpp"

#include <algorithm>

#include "common/grader/intake/assignment_number.hpp"
#include "common/grader/source/reach.hpp"
#include "common/support/strings.hpp"
#include "common/support/unicode.hpp"

namespace rasterlab {
namespace {

bool has_main(const Sources& sources) {
    return std::ranges::any_of(sources, defines_main);
}

}  // namespace

Sources neighbours_with(const Submission& submission, const Sources& sources,
                        const std::string& name, const std::string& answer) {
    const std::string& home = sources[0]->name;
    Sources found = submission.sources_with({name}, home);
    // The handout's and this project's files call the functions too, but are not the student's.
    std::erase_if(found, [&](const Source* source) {
        return !is_nearby(source->name, home) || has_phrase(*source, {"namespace", "rasterlab"}) ||
               has(sources, source) || !definitions_of(*source, answer).empty();
    });
    return found;
}

Sources units_with_main(const Submission& submission, Sources units, const std::string& answer) {
    const Sources sources = submission.closure(units);
    if (has_main(sources)) {
        return units;
    }
    Sources mains = neighbours_with(submission, sources, "main", answer);
    std::erase_if(mains, [](const Source* source) { return !defines_main(source); });
    const Source* main = likeliest_unit(mains, [&](const Source* source) {
        return std::tuple(shared_folders(source->name, sources[0]->name),
                          lower_case(stem_of(source->name)) == "main");
    });
    if (main == nullptr) {
        return {};
    }
    // It may include the answer's own .cpp, which must not be compiled twice.
    for (const Source* included : submission.closure({main})) {
        std::erase(units, included);
    }
    units.push_back(main);
    return units;
}

void add_companions(const Submission& submission, Sources& units, const std::string& answer) {
    for (const Source* header : submission.closure(units)) {
        for (const StoredFile& file : submission.files()) {
            if (kind_of(header->name) != FileKind::header || kind_of(file.name) != FileKind::unit ||
                folder_of(file.name) != folder_of(header->name) ||
                stem_of(file.name) != stem_of(header->name) || file.copy.empty() ||
                why_unreadable(file)) {
                continue;
            }
            const Source* unit = &submission.source(file);
            const Sources built = submission.closure(units);
            if (!has(built, unit) && !defines_main(unit) && !unit->definitions.empty() &&
                definitions_of(*unit, answer).empty()) {
                units.push_back(unit);
            }
        }
    }
}

bool has_our_header(const Sources& sources, const std::string& name) {
    return std::ranges::any_of(sources, [&](const Source* source) {
        return base_name(source->name) == name && has_phrase(*source, {"namespace", "rasterlab"});
    });
}

std::string shared_variable(const Library& library, const BuildPlan& plan,
                            const std::string& function) {
    const Reach reach = reach_from({function}, library.sources);
    const auto is_used_elsewhere = [&](const std::string& variable, const Source* source) {
        return std::ranges::any_of(source->definitions, [&](const Definition& other) {
            const bool is_graded = std::ranges::any_of(plan.wanted, [&](const Wanted& one) {
                return one.is_official && one.name == other.name;
            });
            return !is_graded && !reach.definitions.contains(&other) &&
                   mentions(*source, {other.body, other.end}, variable);
        });
    };
    const bool sees_main = has_main(library.sources);
    // We cannot see into a lambda, or a function that a macro makes, so it may use any of them.
    const bool is_opaque = reach.definitions.empty();
    for (const Symbol& symbol : library.symbols) {
        if (symbol.kind == Symbol::Kind::variable && symbol.scope != "std" &&
            symbol.name != function && (is_opaque || reach.words.contains(symbol.name)) &&
            (!sees_main || std::ranges::any_of(library.sources, [&](auto* source) {
                return is_used_elsewhere(symbol.name, source);
            }))) {
            return printable(symbol.name);
        }
    }
    return {};
}

}  // namespace rasterlab
