#pragma once

#include "assignment3/judge/messages.hpp"
#include "common/judging/finding.hpp"

namespace rasterlab::assignment3 {

/// The part of a function's work that a picture shows by itself.
enum class Term { whole, ambient, diffuse, specular, position, colour, normal, place };

/// A finding in one function, before it is known which item pays for it.
struct Mistake {
    Finding finding;
    Term term = Term::whole;
    /// The rest of the function's work cannot be measured while it is there.
    bool hides_the_rest = false;
    /// The sum of the term's values at the lighting's probes, if those showed it. It tells one
    /// unexplained mistake from another.
    std::optional<double> lighting_sum = {};
};

using Mistakes = std::vector<Mistake>;

/// The messages of one way in which a mistake shows. The key's first two parts are the finding's
/// id.
struct Symptom {
    consteval Symptom(const char* given)
        : key(given),
          measured(find_message(std::begin(kMessages), std::end(kMessages), key, ".measured")),
          due(find_message(std::begin(kMessages), std::end(kMessages), key, ".due")),
          hint(find_message(std::begin(kMessages), std::end(kMessages), key, ".hint")) {}

    const char* key;
    const Message* measured;
    const Message* due;
    const Message* hint;
};

/// `call` says what the function was given. All three messages take the same arguments.
Mistake mistake(Symptom symptom, Term term, const Text& call, const std::vector<Text>& arguments);

/// It is none of the mistakes that have a name.
bool is_unexplained(const Mistake& mistake);

/// What was found out about one function.
struct Verdict {
    Mistakes mistakes = {};
    /// How it departs from the handout's task, in ways that are accepted.
    std::vector<Text> readings = {};
    std::vector<Note> notes = {};

    bool has(std::string_view id) const;
    void add(const Verdict& more);
};

}  // namespace rasterlab::assignment3
