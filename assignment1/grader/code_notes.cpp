#include "assignment1/grader/code_notes.hpp"

#include <algorithm>
#include <set>

#include "assignment1/grading/messages.hpp"
#include "common/text/strings.hpp"
#include "common/text/unicode.hpp"

namespace rasterlab::assignment1 {
namespace {

/// The first matrix that the function declares with no value and then indexes into.
std::string unset_matrix(const Source& source, const Statement& function) {
    const Lexed& code = source.code;
    for (size_t i = function.body; i < function.tokens.end; ++i) {
        if (!is_one_of(code[i], {"Matrix4f", "Matrix3f"}) || code[i + 2] != ";") {
            continue;
        }
        size_t entries_set = 0;
        for (size_t use = i + 3; use < function.tokens.end; ++use) {
            if (code[use] == code[i + 1] && code[use + 1] != "(") {
                break;
            }
            entries_set += code[use] == code[i + 1] ? 1 : 0;
        }
        if (entries_set > 0 && entries_set < (code[i] == "Matrix4f" ? 16U : 9U)) {
            return printable(code[i + 1]);
        }
    }
    return {};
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
        notes.push_back(
            {"global_set_in_main", tell("note.global_set_in_main", {function.name, global}), true});
    }
    const std::vector<const Statement*> namesakes = definitions_of(source, function.name);
    if (std::any_of(namesakes.begin(), namesakes.end(),
                    [&](const Statement* other) { return other->scope != function.scope; })) {
        notes.push_back(
            {"several_namespaces",
             tell("note.several_namespaces", {function.name, location_of(source, function)}),
             true});
    }
    return notes;
}

}  // namespace rasterlab::assignment1
