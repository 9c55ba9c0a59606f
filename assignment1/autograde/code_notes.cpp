#include "assignment1/autograde/code_notes.hpp"

#include <algorithm>
#include <array>
#include <map>

#include "assignment1/judge/messages.hpp"
#include "common/intake/reach.hpp"
#include "common/text/strings.hpp"
#include "common/text/unicode.hpp"

namespace rasterlab::assignment1 {
namespace {

/// The first matrix that the function declares with no value and then indexes into.
std::string unset_matrix(const Source& source, const Definition& function) {
    const Lexed& code = source.code;
    // Read backwards, so that each name's count of indexings is ready at its declaration.
    std::map<std::string_view, size_t> indexings;
    std::string_view first;
    for (size_t i = function.end; i-- > function.body;) {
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

/// A function of the handout's that does the assignment's work, if the code calls one.
std::string borrowed_function(const Library& library, const Reach& reach) {
    for (const Symbol& symbol : library.symbols) {
        if (symbol.scope == "rasterlab" && reach.words.contains(symbol.name) &&
            is_one_of(symbol.name, {"rotation_about", "rotation_x", "rotation_y", "rotation_z",
                                    "euler_rotation", "orthographic"})) {
            return symbol.name;
        }
    }
    return {};
}

/// Whether a parameter has the name that the assignment gives another.
bool is_reordered(const std::vector<std::string>& parameters) {
    const std::array<const char*, 4> due = {"fov", "aspect", "near", "far"};
    for (size_t i = 0; i < due.size() && parameters.size() == due.size(); ++i) {
        for (size_t other = 0; other < due.size(); ++other) {
            if (other != i && contains(lower_case(parameters[i]), due[other])) {
                return true;
            }
        }
    }
    return false;
}

}  // namespace

std::vector<Note> notes_on_code(const Library& library, const std::string& function) {
    std::vector<Note> notes;
    const Reach reach = reach_from({function}, library.sources);
    if (reach.words.contains("AngleAxis") || reach.words.contains("AngleAxisf") ||
        reach.words.contains("AngleAxisd")) {
        notes.push_back({"angle_axis", tell("note.angle_axis", {function})});
    }
    if (const std::string borrowed = borrowed_function(library, reach); !borrowed.empty()) {
        notes.push_back({"handout_math", tell("note.handout_math", {function, borrowed})});
    }
    for (const Source* source : library.sources) {
        for (const Definition* definition : definitions_of(*source, function)) {
            if (is_reordered(parameter_names(*source, *definition))) {
                notes.push_back(
                    {"reordered", tell("note.reordered", {function}), Doubt::if_points_lost});
            }
            if (const std::string matrix = unset_matrix(*source, *definition); !matrix.empty()) {
                notes.push_back({"unset_entries", tell("note.unset_entries", {function, matrix})});
            }
        }
    }
    return notes;
}

}  // namespace rasterlab::assignment1
