#include "assignment1/autograde/functions.hpp"

#include <array>

#include "assignment1/judge/messages.hpp"
#include "common/grader/source/functions.hpp"
#include "common/grader/source/reach.hpp"
#include "common/support/strings.hpp"
#include "common/support/unicode.hpp"

namespace rasterlab::assignment1 {
namespace {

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
bool is_reordered(const Strings& parameters) {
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
            if (const std::string matrix = printable(partly_set_matrix(*source, *definition));
                !matrix.empty()) {
                notes.push_back({"unset_entries", tell("note.unset_entries", {function, matrix})});
            }
        }
    }
    return notes;
}

}  // namespace rasterlab::assignment1
