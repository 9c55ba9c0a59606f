#include "common/grader/source/functions.hpp"

#include <map>

#include "common/support/strings.hpp"

namespace rasterlab {
namespace {

struct Body {
    const Source* source;
    const Definition* definition;
};

bool is_keyword(std::string_view word) {
    return is_one_of(word, {"auto", "const", "constexpr", "double", "else", "float", "for", "if",
                            "int", "return", "static", "while"});
}

/// A member, a namespace, a type before a name, or a function that is called and not declared here.
bool is_library_name(const Lexed& code, size_t i) {
    const bool follows_type = code.is_word(i - 1) && !is_one_of(code[i - 1], {"return", "else"});
    return is_one_of(code[i - 1], {".", "::", ":", "->"}) || is_one_of(code[i + 1], {"::", ":"}) ||
           code.is_word(i + 1) || (code[i + 1] == "(" && !follows_type);
}

}  // namespace

std::string shape_of(const Sources& sources, const Strings& functions) {
    std::vector<Body> bodies;
    std::map<std::string_view, Body> helpers;
    for (const std::string& function : functions) {
        for (const Source* source : sources) {
            for (const Definition* definition : definitions_of(*source, function)) {
                bodies.push_back({source, definition});
            }
        }
    }
    std::map<const Definition*, size_t> places;
    for (const Body& body : bodies) {
        places.emplace(body.definition, places.size());
    }
    for (const Source* source : sources) {
        for (const Definition& definition : source->definitions) {
            helpers.emplace(definition.name, Body{source, &definition});
        }
    }
    std::string shape;
    for (size_t next = 0; next < bodies.size(); ++next) {
        const Body body = bodies[next];
        const Lexed& code = body.source->code;
        std::map<std::string_view, size_t> numbers;
        for (size_t i = body.definition->parameters; i < body.definition->end; ++i) {
            if (const auto helper = helpers.find(code[i]);
                helper != helpers.end() && code[i + 1] == "(") {
                const auto [place, is_new] =
                    places.emplace(helper->second.definition, bodies.size());
                bodies.insert(bodies.end(), is_new ? 1 : 0, helper->second);
                shape += "@" + std::to_string(place->second);
            } else if (code.is_word(i) && !is_keyword(code[i]) && !is_library_name(code, i)) {
                shape +=
                    "$" + std::to_string(numbers.emplace(code[i], numbers.size()).first->second);
            } else {
                shape += code[i];
            }
            shape += ' ';
        }
    }
    return shape;
}

}  // namespace rasterlab
