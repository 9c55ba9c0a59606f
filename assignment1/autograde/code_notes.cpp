#include "assignment1/autograde/functions.hpp"

#include "assignment1/autograde/choice/choice.hpp"
#include "assignment1/judge/messages.hpp"
#include "common/grader/source/reach.hpp"
#include "common/support/strings.hpp"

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
            append(notes, notes_on_definition(*source, *definition));
        }
    }
    return notes;
}

}  // namespace rasterlab::assignment1
