#include "assignment2/autograde/functions.hpp"

#include <algorithm>

#include "assignment2/judge/fault.hpp"
#include "common/grader/source/outline/queries.hpp"
#include "common/grader/source/reach.hpp"
#include "common/support/strings.hpp"
#include "common/support/unicode.hpp"

namespace rasterlab::assignment2 {
namespace {

/// A local variable with no first value, whose first use adds to it.
bool is_unset_sum(const outline::Piece& variable) {
    using outline::Kind;
    if (variable.kind != Kind::variable || !variable.children.empty() ||
        variable.parent == nullptr ||
        !is_one_of(variable.type.text, {"Vector3f", "Vector4f", "float", "double", "int"}) ||
        code_of(*variable.parent).starts_with("static") ||
        variable.parent->parent->kind != Kind::block) {
        return false;
    }
    const outline::Pieces uses = find_in(variable.home->body(), [&](const outline::Piece& one) {
        return one.text == variable.text && variable_of(one) == &variable;
    });
    return !uses.empty() && uses[0]->parent->children[0] == uses[0] &&
           is_one_of(uses[0]->parent->text, {"+=", "++"});
}

}  // namespace

std::optional<Note> note_on_unset_sum(const Sources& sources) {
    const Reach reach = reach_from({"main", kFillFunction, kBonusFunction}, sources);
    for (const Source* source : sources) {
        for (const Definition& definition : source->definitions) {
            const auto function = reach.definitions.contains(&definition)
                                      ? outline::outline_of(*source, definition)
                                      : nullptr;
            for (const outline::Piece* sum :
                 function ? find_in(function->body(), is_unset_sum) : outline::Pieces()) {
                return Note{"unset_sum",
                            tell("note.unset_sum", {location_of(*source, sum->tokens.begin),
                                                    printable(std::string(sum->text))}),
                            Doubt::always};
            }
        }
    }
    return std::nullopt;
}

}  // namespace rasterlab::assignment2
