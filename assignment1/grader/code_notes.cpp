#include "assignment1/grader/code_notes.hpp"

#include <algorithm>
#include <map>
#include <set>

#include "assignment1/grading/messages.hpp"
#include "common/text/strings.hpp"
#include "common/text/unicode.hpp"

namespace rasterlab::assignment1 {
namespace {

/// The first matrix that the function declares with no value and then indexes into.
std::string unset_matrix(const Source& source, const Statement& function) {
    const Lexed& code = source.code;
    // Read backwards, so that each name's count of indexings is ready at its declaration.
    std::map<std::string_view, size_t> indexings;
    std::string_view first;
    for (size_t i = function.tokens.end; i-- > function.body;) {
        size_t& count = indexings[code[i]];
        const bool is_declared =
            is_one_of(code[i - 1], {"Matrix4f", "Matrix3f"}) && code[i + 1] == ";";
        if (is_declared && count > 0 && count < (code[i - 1] == "Matrix4f" ? 16U : 9U)) {
            first = code[i];
        }
        count = code[i + 1] == "(" ? count + 1 : 0;
    }
    return printable(first);
}

/// The first global variable that the function uses and `main` sets.
std::string global_set_in_main(const Source& source, const Statement& function) {
    const Lexed& code = source.code;
    std::set<std::string_view> globals;
    for (const Statement& statement : source.statements) {
        if (!statement.is_function() && !statement.name.empty()) {
            globals.insert(statement.name);
        }
    }
    for (const TokenRange parameter : list_items(code, function.parameters)) {
        globals.erase(parameter_name(source, parameter));
    }
    std::set<std::string_view> used;
    for (size_t i = function.body; i < function.tokens.end; ++i) {
        if (globals.contains(code[i])) {
            used.insert(code[i]);
        }
    }
    for (const Statement* main : definitions_of(source, "main")) {
        for (size_t i = main->body; i < main->tokens.end; ++i) {
            const bool is_set = code[i + 1] == "=" ||
                                (code[i + 1] == "<" && code[i + 2] == "<" && code[i - 1] != "<") ||
                                (code[i - 1] == ">" && code[i - 2] == ">");
            if (is_set && used.contains(code[i])) {
                return printable(code[i]);
            }
        }
    }
    return {};
}

}  // namespace

std::vector<Note> notes_on_code(const Source& source, const Statement& function) {
    std::vector<Note> notes;
    for (const char* type : {"AngleAxis", "AngleAxisf", "AngleAxisd"}) {
        if (mentions(source, function.tokens, type)) {
            notes.push_back({"angle_axis", tell("note.angle_axis", {function.name})});
            break;
        }
    }
    if (const std::string matrix = unset_matrix(source, function); !matrix.empty()) {
        notes.push_back({"unset_entries", tell("note.unset_entries", {function.name, matrix})});
    }
    if (const std::string global = global_set_in_main(source, function); !global.empty()) {
        notes.push_back({"global_set_in_main",
                         tell("note.global_set_in_main", {function.name, global}), Doubt::always});
    }
    const std::vector<const Statement*> namesakes = definitions_of(source, function.name);
    if (std::any_of(namesakes.begin(), namesakes.end(),
                    [&](const Statement* other) { return other->scope != function.scope; })) {
        notes.push_back(
            {"several_namespaces",
             tell("note.several_namespaces", {function.name, location_of(source, function)}),
             Doubt::always});
    }
    return notes;
}

}  // namespace rasterlab::assignment1
