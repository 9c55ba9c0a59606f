#include "assignment3/judge/mistake.hpp"

#include "common/support/strings.hpp"

namespace rasterlab::assignment3 {

Mistake mistake(Symptom symptom, Term term, const Text& call, const std::vector<Text>& arguments) {
    const Strings parts = split(symptom.key, '.');
    Finding finding{parts[0] + "." + parts[1], call, format_message(*symptom.measured, arguments),
                    format_message(*symptom.due, arguments),
                    format_message(*symptom.hint, arguments)};
    finding.does_nothing = is_one_of(parts[1], {"not_implemented", "missing"});
    return {finding, term};
}

bool is_unexplained(const Mistake& mistake) {
    return mistake.finding.id.ends_with(".wrong");
}

bool Verdict::has(std::string_view id) const {
    return first_where(mistakes, [&](const Mistake& one) { return one.finding.id == id; }) !=
           nullptr;
}

void Verdict::add(const Verdict& more) {
    for (const Mistake& one : more.mistakes) {
        if (!has(one.finding.id)) {
            mistakes.push_back(one);
        }
    }
    append(readings, more.readings);
    append(notes, more.notes);
}

}  // namespace rasterlab::assignment3
