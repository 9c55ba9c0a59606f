#include "assignment1/grader/signatures.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <map>
#include <optional>
#include <set>

#include "assignment1/grading/messages.hpp"
#include "common/intake/file_kinds.hpp"
#include "common/text/strings.hpp"

namespace rasterlab::assignment1 {
namespace {

using Sources = std::vector<const Source*>;

/// Ranking each one costs a pass over the code. Guesses at the bonus may fill half of the places.
constexpr size_t kMaxCandidates = 60;

constexpr const char* kAngle = "rasterlab_in[3]";
constexpr const char* kFrustum =
    "rasterlab_in[0], rasterlab_in[1], rasterlab_in[2], rasterlab_in[3]";

Probe probe_of(const Source& source, const Statement& function, const std::string& arguments) {
    return {&source, &function, qualified_name(source, function), arguments};
}

/// The parameter's type as a vector of Eigen's, or nothing if it is not one.
std::string vector_type(const Source& source, TokenRange parameter) {
    for (const char* type : {"Vector3f", "Vector3d", "Vector4f", "Vector4d"}) {
        if (mentions(source, parameter, type)) {
            return type;
        }
    }
    return {};
}

bool is_scalar(const Source& source, TokenRange parameter) {
    return vector_type(source, parameter).empty() &&
           (mentions(source, parameter, "float") || mentions(source, parameter, "double"));
}

std::string axis_as(const std::string& type) {
    return fmt::format("Eigen::{}(rasterlab_in[0], rasterlab_in[1], rasterlab_in[2]{})", type,
                       contains(type, "4") ? ", 0.0F" : "");
}

/// Passes the axis and the angle in whichever order the function takes them. `is_certain` says that
/// it is the function we want, even if its types go by other names.
std::optional<Candidate> with_axis(Function role, const Source& source, const Statement& function,
                                   bool is_certain) {
    const std::vector<TokenRange> parameters = list_items(source.code, function.parameters);
    if (parameters.size() < 2) {
        return std::nullopt;
    }
    const bool is_swapped = is_scalar(source, parameters[0]);
    std::string type = vector_type(source, parameters[is_swapped ? 1 : 0]);
    if (!is_certain && (type.empty() || !is_scalar(source, parameters[is_swapped ? 0 : 1]))) {
        return std::nullopt;
    }
    const std::string axis = axis_as(type.empty() ? "Vector3f" : type);
    Candidate candidate{
        role,
        probe_of(source, function, is_swapped ? kAngle + (", " + axis) : axis + ", " + kAngle),
        {}};
    if (role == Function::model) {
        candidate.notes.push_back({"model_takes_axis", tell("note.model_takes_axis")});
        return candidate;
    }
    if (function.name != function_name(role)) {
        candidate.notes.push_back({"renamed", tell("note.renamed", {function.name})});
    }
    if (is_swapped) {
        candidate.notes.push_back({"swapped", tell("note.swapped", {function.name})});
    }
    return candidate;
}

/// Lower is a better guess at the bonus; nothing if the name is not near it at all.
std::optional<int> distance_from_bonus(const Source& source, const Statement& function) {
    const std::string name = lower_case(function.name);
    const std::string head =
        lower_case(spell(source.code, {function.tokens.begin, function.parameters - 1}));
    if (function.is_qualified || !(contains(head, "mat") || contains(head, "auto"))) {
        return std::nullopt;
    }
    if (contains(name, "rot") || contains(name, "rodrig")) {
        return name.starts_with("get") ? 0 : 1;
    }
    return contains(name, "axis") || contains(name, "model") ? std::optional(2) : std::nullopt;
}

/// The return and parameter types, without names, namespaces or anything else that is optional.
std::string signature_of(const Source& source, const Statement& function) {
    const auto types_in = [&](TokenRange range, std::string_view name) {
        std::string types;
        for (size_t i = range.begin; i < range.end && source.code[i] != "="; ++i) {
            if (source.code[i] != name &&
                !is_one_of(source.code[i], {"Eigen", "::", "const", "inline"})) {
                types += source.code[i];
            }
        }
        return types;
    };
    std::string signature = types_in({function.tokens.begin, function.parameters}, function.name);
    for (const TokenRange parameter : list_items(source.code, function.parameters)) {
        const std::string_view name = parameter_name(source, parameter);
        const bool is_unnamed = is_one_of(name, {"float", "double", "Vector3f", "&"});
        signature += "," + types_in(parameter, is_unnamed ? "" : name);
    }
    return signature;
}

/// Whether another function that could be the bonus calls this one.
bool is_helper(const Source& source, const Statement& function) {
    return std::any_of(source.statements.begin(), source.statements.end(),
                       [&](const Statement& other) {
                           return other.is_function() && other.name != function.name &&
                                  mentions(source, other.tokens, function.name) &&
                                  distance_from_bonus(source, other) &&
                                  with_axis(Function::rotation, source, other, false);
                       });
}

/// Among functions of one name in different namespaces, lower is likelier to be the one that `main`
/// calls.
int distance_from_main(const Sources& sources, const Statement& function) {
    int distance = function.scope.empty() ? 1 : 3;
    for (const Source* source : sources) {
        for (const Statement* main : definitions_of(*source, "main")) {
            if (has_phrase(*source, main->tokens, {function.scope, "::", function.name})) {
                return 0;
            }
        }
        const TokenRange all = {0, source->code.tokens.size()};
        if (distance == 3 &&
            (has_phrase(*source, all, {"namespace", function.scope, ";"}) ||
             has_phrase(*source, all, {function.scope, "::", function.name, ";"}))) {
            distance = 2;
        }
    }
    return distance;
}

std::optional<Candidate> stand_in(Function role, const Sources& sources) {
    const std::string name = function_name(role);
    const std::map<Function, std::string> arguments = {
        {Function::model, kAngle},
        {Function::rotation, axis_as("Vector3f") + ", " + kAngle},
        {Function::projection, kFrustum}};
    std::optional<Candidate> found;
    for (const Source* source : sources) {
        if (!definitions_of(*source, name).empty()) {
            return std::nullopt;
        }
        if (const Statement* statement = stand_in_for(*source, name)) {
            const std::string member = fmt::format("::rasterlab_probe::instance<{}>(given...).{}",
                                                   source->code[statement->tokens.begin + 1], name);
            found = {
                role,
                {source, statement, statement->name == name ? name : member, arguments.at(role)},
                {}};
        }
    }
    return found;
}

}  // namespace

std::vector<Candidate> find_candidates(const Sources& sources) {
    std::multimap<std::pair<int, int>, Candidate> ranked;
    const auto add = [&](int rank, const std::optional<Candidate>& candidate) {
        if (candidate && ranked.size() < kMaxCandidates) {
            ranked.emplace(std::pair(rank, distance_from_main(sources, *candidate->probe.function)),
                           *candidate);
        }
    };
    for (const Source* source : sources) {
        for (const Statement* model : definitions_of(*source, function_name(Function::model))) {
            add(0, Candidate{Function::model, probe_of(*source, *model, kAngle), {}});
            add(1, with_axis(Function::model, *source, *model, false));
        }
        for (const Statement* projection :
             definitions_of(*source, function_name(Function::projection))) {
            add(0, Candidate{Function::projection, probe_of(*source, *projection, kFrustum), {}});
        }
        for (const Statement* rotation :
             definitions_of(*source, function_name(Function::rotation))) {
            // A stub left under the official name yields to real work under another.
            add(ignores_parameters(*source, *rotation) ? 9 : 0,
                with_axis(Function::rotation, *source, *rotation, true));
        }
        for (const Statement& other : source->statements) {
            if (!other.is_function() || other.name == function_name(Function::rotation) ||
                ranked.size() >= kMaxCandidates / 2) {
                continue;
            }
            const std::optional<int> distance = distance_from_bonus(*source, other);
            if (const auto guess = distance ? with_axis(Function::rotation, *source, other, false)
                                            : std::nullopt) {
                add(*distance + (is_helper(*source, other) ? 4 : 1), guess);
            }
        }
    }
    for (const Function role : kFunctions) {
        add(0, stand_in(role, sources));
    }
    std::vector<Candidate> candidates;
    for (const auto& [rank, candidate] : ranked) {
        candidates.push_back(candidate);
    }
    return candidates;
}

std::set<const Statement*> outgrown_declarations(const std::vector<const Source*>& sources) {
    std::map<std::string, std::set<std::string>> defined;
    for (const Source* source : sources) {
        for (const Function function : kFunctions) {
            for (const Statement* definition : definitions_of(*source, function_name(function))) {
                defined[definition->name].insert(signature_of(*source, *definition));
            }
        }
    }
    std::set<const Statement*> outgrown;
    for (const Source* source : sources) {
        for (const Statement& statement : source->statements) {
            if (base_name(source->name) == "transforms.hpp" && statement.parameters != 0 &&
                defined.contains(statement.name) &&
                !defined[statement.name].contains(signature_of(*source, statement))) {
                outgrown.insert(&statement);
            }
        }
    }
    return outgrown;
}

}  // namespace rasterlab::assignment1
